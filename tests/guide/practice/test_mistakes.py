import pytest

from piggame.engine import notation
from piggame.engine.review import review
from piggame.game import mistakes
from piggame.models import Mistake, PracticeDay, Result
from tests.support.dice import rig
from tests.support.visitor import Visitor

pytestmark = pytest.mark.stack

TIMID = "2h 1 3h 1 66666"  # holds twice, far too soon


@pytest.fixture
def player(db):
    return Visitor()


def finish(player, played):
    player.open("/play/").press("Play computer", target=30)
    rig(player.moment["game"], "", played)
    player.refresh().press("Hold")


def first_waiting(player):
    return player.open(player.open("/practice/mistakes/").page.select_one("main .primary")["href"])


def seen(player):
    puzzle = player.page.select_one("#puzzle")
    return tuple(int(puzzle[f"data-{name}"]) for name in ("you", "opponent", "turn", "target"))


def verdict(player):
    return player.page.select_one("[data-verdict]")["data-verdict"]


def test_mistakes_come_back_costliest_first_until_answered_rightly(player, stranger):
    finish(player, TIMID)
    finish(player, TIMID)
    assert "2 choices" in player.open("/practice/mistakes/").text
    assert "None are waiting" in stranger.open("/practice/mistakes/").text
    assert seen(first_waiting(player)) == (2, 0, 3, 30)
    stranger.open(player.url).press("Roll")
    assert verdict(player.press("Hold")) == verdict(player.refresh()) == "wrong"
    assert seen(player.press("Next")) == (0, 0, 2, 30)
    assert verdict(player.press("Roll")) == "right"
    assert "1 choice " in player.press("Next").text
    assert seen(first_waiting(player)) == (2, 0, 3, 30)
    assert "None are waiting" in player.press("Roll").press("Next").text


def test_a_turn_gives_one_puzzle_a_game_three_and_only_the_costliest_are_kept(db):
    mistakes.collect("greedy", review(notation.parse("6" * 12 + "1")).choices(0))
    assert [each.situation.turn_total for each in mistakes.waiting("greedy")] == [72]
    costs = []
    for lead in range(1, 9):
        game = review(notation.parse(f"1 {'2' * lead}h" + "2h 1" * 5))
        mistakes.collect("timid", game.choices(0))
        costs += sorted(step.cost for step in game.choices(0))[-3:]
    kept = [each.gap for each in mistakes.waiting("timid")]
    assert kept == pytest.approx(sorted(costs, reverse=True)[:20])


@pytest.mark.parametrize(
    ("position", "press", "expected"),
    [
        ("100/41/49/6655", "Hold", "right"),
        ("100/20/87/6666", "Hold", "wrong"),
        ("50/48/49/2", "Roll", "wrong"),
        ("30/0/0/" + "6" * 500, "Hold", "right"),
    ],
)
def test_any_position_can_be_tried(player, position, press, expected):
    assert verdict(player.open(f"/practice/try/{position}/").press(press)) == expected


@pytest.mark.parametrize("press", ["Roll", "Hold"])
def test_neither_answer_is_called_better_when_they_are_too_close_to_matter(player, press):
    assert verdict(player.open("/practice/try/100/0/0/6663/").press(press)) == "right"
    assert "either is fine" in player.text
    assert not player.page.select(".better")


@pytest.mark.parametrize("position", ["40/0/0/2", "30/30/0/2", "30/0/30/2", "30/0/0/21", "30/0/0/"])
def test_an_impossible_position_is_not_found(player, position):
    assert player.open(f"/practice/try/{position}/").status == 404


def test_forget_this_browser_clears_all_of_it_and_nobody_elses(player, stranger):
    for each in (player, stranger):
        finish(each, TIMID)
        each.open("/practice/").press("Roll")
    player.open("/forget/").press("Forget")
    for model in (Result, Mistake, PracticeDay):
        assert set(model.objects.values_list("browser", flat=True)) == {stranger.browser}


def test_a_turn_beyond_the_limit_is_refused_before_it_is_worked_out(stranger, monkeypatch):
    monkeypatch.delattr("piggame.engine.puzzles.Puzzle.at")
    stranger.open(f"/practice/try/100/0/0/{'2' * 8000}/")
    assert (stranger.status, "up to 500 dice" in stranger.text) == (404, True)
