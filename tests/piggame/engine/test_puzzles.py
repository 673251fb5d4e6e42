from collections import defaultdict
from datetime import date, timedelta
from itertools import pairwise

import pytest

from piggame.engine import perfect, puzzles
from piggame.engine.puzzles import Puzzle
from piggame.engine.rules import Hold, Position, Roll, replay
from piggame.engine.situation import Situation

DAYS = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


@pytest.fixture(scope="module")
def year():
    return [puzzles.of_the_day(day) for day in DAYS]


def turn_banking(points):
    if points == 0:
        return [Roll(1)]
    return [Roll(2 + points % 2), *[Roll(2)] * (points // 2 - 1), Hold()]


def gap(puzzle):
    rolling, holding = perfect.chances(puzzle.situation)
    return abs(rolling - holding)


def check_the_day(five):
    assert len(set(five)) == 5
    for puzzle in five:
        own, opponent, turn_total, target = puzzle.situation
        moves = [*turn_banking(own), *turn_banking(opponent), *map(Roll, puzzle.position.rolls)]
        assert Situation.of(replay(Position.opening(), moves)) == puzzle.situation
        assert own + turn_total < target == 100
        assert gap(puzzle) >= 0.01
    assert all(gap(easier) > gap(harder) for easier, harder in pairwise(five))
    assert {puzzle.should_hold for puzzle in five} == {True, False}
    assert sum(each.should_hold != (each.situation.turn_total >= 20) for each in five) >= 2


def check_the_order_gives_nothing_away(year):
    answers = [tuple(puzzle.should_hold for puzzle in five) for five in year]
    for place in range(5):
        assert 0.4 < sum(day[place] for day in answers) / len(answers) < 0.6
    following = defaultdict(set)
    for day in answers:
        for place in range(4):
            following[day[:place]].add(day[place])
    # Two surprises are owed, so three holds leave no room for a fourth.
    assert [so_far for so_far, then in following.items() if len(then) == 1] == [(True,) * 3]


# One test, so that only one of several processes works the year out.
def test_every_day_of_a_year_has_five_new_fair_puzzles_in_no_telling_order(year):
    for five in year:
        check_the_day(five)
    check_the_order_gives_nothing_away(year)
    assert len(set(year)) == len(DAYS)


def test_a_day_is_the_same_in_every_process():
    five = puzzles.of_the_day(date(2026, 1, 2))
    assert [puzzle.situation[:3] for puzzle in five] == [
        (11, 31, 6),
        (71, 42, 28),
        (35, 82, 27),
        (63, 36, 27),
        (23, 76, 27),
    ]


def test_finding_a_day_takes_few_looks_at_the_solved_game(monkeypatch):
    looks, look = [], perfect.chances
    monkeypatch.setattr(perfect, "chances", lambda seen: looks.append(seen) or look(seen))
    for day in DAYS[:30]:
        puzzles.of_the_day.__wrapped__(day)
    assert 5 * 30 <= len(looks) < 500 * 30


def test_either_answer_is_right_when_they_are_too_close_to_matter():
    close = Puzzle.at(0, 0, (6, 6, 6, 3))
    assert 0 < gap(close) < 0.001
    assert close.accepts(holding=True)
    assert close.accepts(holding=False)
