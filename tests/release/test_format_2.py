"""What the second release stored opens whole, with the scores that it showed."""

import csv
import io

import pytest
from django.urls import get_resolver

from tests.release import surface
from tests.release.browser import play_in_class
from tests.release.stored import SECOND

SCENES = SECOND.pinned("scenes")
CLASSES = SCENES["classes"]


def rows_in(spreadsheet):
    return list(csv.reader(io.StringIO(spreadsheet.lstrip("\ufeff"))))[1:]


def results(host, path):
    answer = host.http.get(f"{path}results.csv")
    assert answer.status_code == 200
    return rows_in(answer.text)


@pytest.mark.parametrize("name", ["finished", "ended_early", "next_lobby"])
def test_a_class_has_the_results_that_it_had_whoever_leaves(second_site, name):
    scene = CLASSES[name]
    path, host = scene["path"], second_site.visit(scene["host"])
    pupil = second_site.visit(scene["pupils"][0])
    if scene["board"]:
        assert host.open(path).class_board == scene["board"]
    assert results(host, path) == rows_in(scene["spreadsheet"])
    assert pupil.open(f"{path}debrief/").open(f"{path}dice/").page.select_one("#secret")
    assert "Out" not in host.open(path).names
    assert not second_site.visit(scene["removed"]).open(path).button("Join game")

    pupil.open(path).press("Yes, leave")

    assert results(host, path) == rows_in(scene["spreadsheet"])


def test_a_class_in_the_middle_of_a_round_plays_on_with_the_same_dice(second_site):
    scene = CLASSES["running"]
    host, pupils = second_site.visit(scene["host"]), list(map(second_site.visit, scene["pupils"]))
    assert host.open(scene["path"]).class_board == scene["board"]

    play_in_class(scene["path"], host, pupils, rounds=scene["board"]["round"])

    assert host.class_board["banked"] == scene["banked_after_the_round"]


def test_a_tally_of_two_to_one_outlasts_leaving_and_coming_back(second_site):
    scene = SCENES["rooms"]["two_to_one"]
    host, guest = second_site.seats(scene).values()
    assert set(scene["names"]) <= set(host.open(scene["path"]).names)

    def tally():
        return [each["data-wins"] for each in host.open(host.path).page.select("[data-wins]")]

    assert tally() == ["2", "1"]
    guest.open(scene["path"]).press("Yes, leave").open(scene["path"]).press("Join room")
    assert tally() == ["2", "1"]


def test_a_record_has_a_row_for_the_friend_in_that_series(second_site):
    page = second_site.visit(SCENES["records"]["series"]["cookies"]).open("/record/").page
    (row,) = page.select("[data-without-luck]")
    assert (row["data-wins"], row["data-losses"]) == ("2", "1")


def test_a_seat_link_moves_its_seat(second_site):
    scene = SCENES["rooms"]["seat_link"]
    moved = second_site.visit().open(scene["link"]).press("Take this seat")
    assert moved.board == scene["board"]
    assert moved.button("Yes, leave")


def test_a_game_with_a_real_die_goes_on_and_can_be_undone(second_site):
    scene = SCENES["own"]["die"]
    device = second_site.visit(scene["seats"]["0"]).open(scene["path"])
    assert device.board == scene["board"]
    assert device.press("Undo").tap(6).board["game"] == "46h 56"


def test_a_review_link_shows_the_same_game(second_site):
    scene = SCENES["reviews"]["series"]
    sides = second_site.visit().open(scene["path"]).page.select("[data-luck]")
    assert [int(each["data-banked"]) for each in sides] == scene["banked"]
    assert [float(each["data-luck"]) for each in sides] == pytest.approx(scene["luck"], abs=1e-5)


def test_yesterdays_streak_grows_today(second_site):
    player = second_site.visit(SCENES["practice"]["cookies"]).open("/practice/")
    for _ in range(5):
        player.press("Hold").press("Next")
    assert "2 days in a row" in player.text


def test_a_chosen_language_is_kept(second_site):
    assert 'lang="de"' in second_site.visit(SCENES["language"]["cookies"]).http.get("/").text


def test_every_route_is_still_there():
    assert set(SECOND.pinned("surface")["routes"]) <= set(surface.routes(get_resolver()))
