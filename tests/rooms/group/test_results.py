"""The debrief and the spreadsheet."""

import csv
import io

import pytest

from piggame.project.operations.pruning import prune
from rooms.group.models import Group, Member


@pytest.fixture
def finished(classroom):
    """Both sat down in a round that would have gone 6 6 6 4 1."""
    return classroom("Ana", "Ben").start("66641").roll().hold(0).roll().hold(1).end()


def cells(element):
    return [[cell.text for cell in row.select("th, td")] for row in element.select("tbody tr")]


def test_the_debrief_shows_how_a_round_would_have_gone_on(finished):
    page = finished.host.open(finished.url + "debrief/").page
    dice = [each["data-face"] for each in page.select(".runs .die")]
    assert dice == list("66641")
    assert len(page.select(".runs .unrolled")) == 3
    assert "1 player sat down at 12." in page.select_one("#rounds").text
    assert cells(page.select_one("#faces"))[5] == ["6", "2", "0.33"]
    assert cells(page.select_one("#holds")) == [["6", "1"], ["12", "1"]]
    rules = {row[0]: row[1:] for row in cells(page.select_one("#rules"))}
    assert rules["20"] == ["22", "8.14"]
    assert (rules["18"][0], rules["23"][0]) == ("18", "0")


def test_a_phone_shows_its_game_beside_hold_at_20(finished):
    assert cells(finished.pupils[1].refresh().page) == [["1", "12", "22"]]


def test_a_game_of_one_die_and_a_game_of_none_have_pages(classroom):
    room = classroom("Ana", "Ben").start("1").roll().end()
    assert "no rule scores" in room.host.open(room.url + "debrief/").text
    room.host.open(room.url).press("Play again")
    assert "The game is over" in room.start().end().host.text
    assert room.pupils[0].refresh().status == room.host.open(room.url + "dice/").status == 200


def test_the_dice_check_can_fail(finished):
    Group.objects.update(rounds=[{"players": [0, 1], "rolls": [5, 1], "holds": {}}])
    assert "do not match" in finished.host.open(finished.url + "dice/").text


def test_the_spreadsheet_has_a_row_per_player_and_no_formula(classroom):
    room = classroom("=1+1", '李, "雷"', "＠SUM(A1)").start("41").roll()
    room.pupils[1].refresh().press("Hold")
    room.join("-late")
    answer = room.roll().end().host.client.get(room.url + "results.csv")
    assert answer.content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig")))) == [
        ["Name", "Score", "Round 1"],
        ['李, "雷"', "4", "4"],
        ["'=1+1", "0", "0"],
        ["'＠SUM(A1)", "0", "0"],
        ["'-late", "0", ""],
    ]
    assert room.pupils[0].client.get(room.url + "results.csv").status_code == 403
    assert '"\'=1+1";0;0' in room.host.client.get(room.url + "results.csv?lang=de").text


def test_the_results_last_until_the_next_game_starts(finished):
    finished.host.press("Play again")
    assert '"Ben",12,12' in finished.host.client.get(finished.url + "results.csv").text


def test_pruning_clears_a_class_that_is_no_longer_used(finished, clock, settings):
    clock.skip(days=settings.PIG_KEEP_DAYS - 1)
    finished.host.press("Play again")
    clock.skip(days=2)
    prune()
    assert Member.objects.count() == 2
    clock.skip(days=settings.PIG_KEEP_DAYS)
    prune()
    assert Group.objects.count() == Member.objects.count() == 0
