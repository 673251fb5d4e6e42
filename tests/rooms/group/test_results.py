"""The debrief and the spreadsheet."""

import csv
import io

import pytest

from piggame.project.operations.pruning import prune
from rooms.group.models import Group
from rooms.models import FinishedGame, Member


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


def test_phones_keep_hold_at_20_to_themselves_until_the_host_shows_it(finished):
    host, ben = finished.host, finished.pupils[1]
    assert cells(ben.refresh().page) == [["1", "12"]]
    assert "at 20" not in ben.text
    assert not ben.follow("See what happened").page.select("#rules, .limit")
    assert "Past 20" not in ben.text
    assert ben.post(ben.url).status_code == 403

    host.follow("See what happened").press("Show it on their devices")
    assert host.url.endswith("/debrief/")
    assert not host.button("Show it")
    assert "nothing beats “hold at 20”" in ben.refresh().text
    assert cells(ben.follow("Back to the game").page) == [["1", "12", "22"]]


def test_a_pig_does_not_turn_nervous_at_20(classroom):
    room = classroom("Ana", "Ben").start("2222").roll(3)
    assert not room.pupils[0].page.select("[href='#pig-nervous']")
    assert room.roll().pupils[0].refresh().page.select("[href='#pig-nervous']")


def test_the_debrief_counts_only_the_holds_that_pupils_chose(classroom, clock):
    room = classroom("Ana", "Ben", "Cy").start("54").roll().hold(0).roll()
    clock.skip(minutes=5)
    room.pupils[1].refresh()
    assert room.end().scores == [5, 9, 0]
    assert "Our middle Hold was at 5." in room.host.follow("See what happened").text
    assert cells(room.host.page.select_one("#holds")) == [["5", "1"]]


def dots(plot):
    return [float(each["cx"].rstrip("%")) for each in plot.select("circle")]


def test_a_dot_plot_has_every_score_and_the_median(finished):
    slide = finished.host.follow("See what happened").page.select_one("#scores")
    assert dots(slide) == [50, 100]
    assert slide.select_one(".median")["x1"] == "75.0%"
    assert "Median: 9" in slide.text
    assert cells(slide) == [["6", "1"], ["12", "1"]]


def test_one_game_stands_above_another_on_the_same_scale(finished):
    finished.again().start("3").roll().end().again().start("6666").roll(4).end()

    def plots(query):
        page = finished.host.open(f"{finished.url}debrief/{query}").page
        return [dots(each) for each in page.select("#scores .dots")]

    assert plots("") == [[12, 12], [96, 96]]
    assert plots("?game=3&beside=1") == [[24, 48], [96, 96]]
    assert plots("?game=1") == [[50, 100]]


def test_a_tall_pile_of_dots_stays_in_its_plot_and_says_how_many_it_has(classroom):
    room = classroom(*"ABCDEFGHIJKL").start("1").roll().end()
    plot = room.host.follow("See what happened").page.select_one(".dots")
    heights = {float(each["cy"].rstrip("%")) for each in plot.select("circle")}
    assert len(heights) == 12
    assert 0 < min(heights) < max(heights) < 100
    assert plot.select_one(".count").text == "12"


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


def test_pruning_clears_a_class_that_is_no_longer_used(finished, clock, settings):
    clock.skip(days=settings.PIG_KEEP_DAYS - 1)
    finished.host.press("Play again")
    clock.skip(days=2)
    prune()
    assert Member.objects.count() == 3
    clock.skip(days=settings.PIG_KEEP_DAYS)
    prune()
    assert Group.objects.count() == Member.objects.count() == FinishedGame.objects.count() == 0
