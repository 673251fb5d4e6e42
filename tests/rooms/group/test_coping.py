"""A device fails, or someone has to go."""

import pytest
from bs4 import BeautifulSoup

from tests.rooms.group.classroom import Attendee


def link_on(visitor):
    return visitor.page.select_one("#link")["value"]


def test_the_host_is_offered_a_link_to_keep_and_carries_on_with_it(three, clock):
    assert "/seat/" not in str(three.host.page.select("a, input"))
    kept = link_on(three.host.follow("Keep a link"))
    three.start("46").roll().hold(0)
    clock.skip(days=2)
    tablet = Attendee().open(kept)
    assert "Host from this device?" in tablet.text
    assert tablet.press("Take this seat").banked == [4, 0, 0]
    assert tablet.can_press("Roll")
    assert Attendee().open(kept).status == 404
    assert link_on(tablet.follow("The host’s link")) != kept


def test_only_the_host_has_that_link(three):
    assert three.pupils[0].open(three.url + "host/").status == 403


@pytest.mark.parametrize("who", ["host", "pupil"])
def test_a_device_whose_place_has_moved_is_offered_it_back_and_no_other(three, who):
    old = three.host if who == "host" else three.pupils[0]
    first = old.refresh().page.h1.text
    new = Attendee().open(link_on(old.press("Move to another device"))).press("Take this seat")
    assert new.page.h1.text == first
    assert "Your place is on another device" in old.open(three.url).text
    assert not old.button("Join game")
    assert old.press("Bring it back").page.h1.text == first
    assert three.names == ["Ana", "Ben", "Cy"]


def test_the_host_gives_an_away_pupil_their_place_and_points_back(three, clock):
    three.start("46").roll().hold(0)
    assert not three.host.refresh().button("Give their place back")
    clock.skip(minutes=5)
    for pupil in three.pupils[1:]:
        pupil.refresh()
    tablet = Attendee().open(three.url)
    assert "Ask the host for your place back" in tablet.text
    tablet.open(link_on(three.host.refresh().press("Give their place back")))
    assert "Play as Ana here?" in tablet.text
    assert "You banked 4" in tablet.press("Take this seat").text
    assert three.scores == [4, 0, 0]


@pytest.mark.parametrize("phase", ["lobby", "play", "ending", "contest"])
def test_pupils_are_told_while_the_host_is_away(three, clock, phase):
    if phase == "contest":
        three.enter()
    elif phase != "lobby":
        three.start("4").roll()
    if phase == "ending":
        three.end()
    ana = three.pupils[0]
    assert "The host is away" not in ana.refresh().text
    clock.skip(minutes=5)
    assert "The host is away" in ana.refresh().text
    three.host.refresh()
    assert "The host is away" not in ana.refresh().text


@pytest.mark.parametrize(
    ("action", "lost"),
    [("remove", "their points"), ("end", "is not played"), ("leave", "You lose your points")],
)
def test_what_loses_something_asks_first_and_says_what(three, action, lost):
    three.start("4").roll()
    page = (three.pupils[0] if action == "leave" else three.host).refresh().page
    button = page.select_one(f".asking:not([open]) button[value={action}]")
    assert button.text.startswith("Yes")
    assert lost in button.find_parent("form").text


def test_leave_works_on_a_page_that_has_been_open_since_the_lobby(three):
    ana = three.pupils[0].refresh()
    update = three.start().pupils[0].client.get(three.url, headers={"HX-Request": "true"})
    ana.page = BeautifulSoup(update.text, "html.parser")
    leave = ana.page.select_one("[value=leave]").find_parent("form")
    ana.post(three.url, do="leave", **{each["name"]: each["value"] for each in leave("input")})
    assert three.names == ["Ben", "Cy"]


def test_allow_back_restores_the_points(three):
    three.start("41").roll().hold(0).roll()
    assert three.host.press("Yes, remove").banked == [0, 0]
    assert three.host.press("Allow back").banked == [4, 0, 0]
    assert three.end().sheet("results.csv")[1][1:] == ["4", "4"]


def test_a_pupil_who_leaves_and_comes_back_in_time_has_their_points(three):
    ana = three.start("41").roll().hold(0).pupils[0]
    ana.press("Yes, leave").press("Join game", name="Ana")
    assert three.scores == [4, 0, 0]


@pytest.mark.parametrize("action", ["remove", "swap_name"])
@pytest.mark.parametrize("has_started", [False, True])
def test_a_name_that_the_host_took_away_appears_nowhere_again(classroom, action, has_started):
    room = classroom("Ana", "Ben")
    pupil = room.join("Rudeword")
    if has_started:
        room.start("4").roll()
    room.manage(action, 2)
    seen = [room.host.refresh().page, pupil.refresh().page]
    room.manage("allow_back", 2)
    seen += [room.host.refresh().page, pupil.refresh().page]
    assert pupil.press("Yes, leave").page.select_one("#name")["value"] == ""
    seen += [room.host.refresh().page, pupil.open(classroom().url).page]
    assert "Rudeword" not in str(seen)
