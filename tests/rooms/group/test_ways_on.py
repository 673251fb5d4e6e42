"""A pupil who leaves, changes browser or is renamed is told, and has a way on."""

import pytest
from bs4 import BeautifulSoup

from tests.support.visitor import Visitor


@pytest.fixture
def ended(three):
    return three.start("4").roll().hold(0).end()


def listed_at_home(person):
    return [each["href"] for each in person.open("/").page.select(".resume-list a")]


def link_to(room, seat):
    made = room.host.post(room.url + "seat/", seat=seat)
    return room.host.open(made.url).page.select_one("#link")["value"]


def test_a_pupil_who_joined_again_gives_up_the_new_place_for_the_old(three, clock):
    three.start("4").roll().hold(0)
    again = three.join("Ana")
    clock.skip(minutes=5)
    assert "You are here as Ana 2 now" in again.open(link_to(three, 0)).text
    assert "Back to the class" in three.host.text
    assert again.press("Yes, take this seat").page.select_one(".you").text == "Ana"
    assert (three.names, three.scores) == (["Ana", "Ben", "Cy"], [4, 0, 0])


def test_the_host_cannot_give_up_the_class_for_a_pupils_link(three, clock):
    clock.skip(minutes=5)
    link = link_to(three, 0)
    assert not three.host.open(link).button("Yes")
    assert "already has a seat" in three.host.post(link, gives_up="yes").text
    assert three.state.host.browser == three.host.browser


def test_someone_locked_out_is_told_how_to_get_a_place_back(three):
    three.do(three.host, "lock")
    assert "Ask the host for your place back" in Visitor().open(three.url).text
    three.manage("remove", 0)
    assert "your place back" not in three.pupils[0].refresh().text


def test_leaving_with_a_script_says_so_and_leads_to_the_games(ended):
    answer = ended.pupils[0].post(ended.url, htmx=True, do="leave")
    stage = BeautifulSoup(answer.content, "html.parser")
    assert stage.h1.text == "You have left the class"
    assert stage.select_one(".primary")["href"] == ended.url + "games/"


def test_the_home_page_lists_a_class_for_one_who_left_and_not_one_who_was_removed(ended):
    ana, ben, cy = ended.pupils
    dee = ended.join("Dee")
    for pupil in ana, dee:
        ended.do(pupil, "leave")
    ended.manage("remove", 1)
    assert listed_at_home(ana) == [ended.url + "games/"]
    assert listed_at_home(cy) == [ended.url]
    assert listed_at_home(ben) == listed_at_home(dee) == []


def test_a_pupil_is_told_of_a_name_that_the_host_changed(three):
    ana, ben, cy = three.pupils
    three.manage("swap_name", 0)
    three.manage("remove", 1)
    three.manage("allow_back", 1)
    for pupil, name in zip((ana, ben), three.names, strict=False):
        assert f"The host changed your name to {name}." in pupil.refresh().text
    three.start("4")
    assert "changed your name" in ana.refresh().text
    assert "changed your name" not in cy.refresh().text


@pytest.mark.parametrize("page", ["", "games/", "debrief/", "dice/"])
def test_a_pupil_has_no_link_to_the_guide_until_the_host_shows_the_best_rule(ended, page):
    def has_link(person):
        links = person.open(ended.url + page).page.select("a[href]")
        return any(each["href"].startswith(("/rules", "/strategy", "/practice")) for each in links)

    assert has_link(ended.host)
    assert not has_link(ended.pupils[0])
    ended.do(ended.host, "show_best_rule")
    assert has_link(ended.pupils[0])


def test_manage_starts_a_new_class_with_the_same_options(classroom):
    room = classroom("Ana", "Ben", rounds=10).start("4").roll().end()
    assert room.host.refresh().press("New class").url != room.url
    assert "0 players" in room.host.text
    for name in "Cy", "Dee":
        Visitor().open(room.host.url).press("Join game", name=name)
    assert "Round 1 of 10" in room.host.refresh().press("Start game").text
