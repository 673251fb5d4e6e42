import pytest

from piggame.engine.opponents import BEGINNER, OPPONENTS, PERFECT, STEADY
from piggame.engine.rules import Position
from piggame.engine.situation import Situation

each_opponent = pytest.mark.parametrize("opponent", OPPONENTS.values(), ids=OPPONENTS)


def first_hold(opponent, own, theirs, target=100):
    return next(n for n in range(200) if opponent.holds(Situation(own, theirs, n, target)))


@each_opponent
def test_every_opponent_holds_when_that_wins(opponent):
    assert opponent.reason_to_hold(Situation(98, 99, 2)) == "That reaches the target."


@each_opponent
def test_no_opponent_holds_before_it_has_rolled(opponent):
    assert not opponent.holds(Situation(99, 0, 0))


@each_opponent
def test_every_opponent_states_its_rule_and_its_reason(opponent):
    assert opponent.rule(100).endswith(".")
    assert opponent.reason_to_hold(Situation(0, 0, 30)).endswith(".")


@pytest.mark.parametrize(("own", "theirs"), [(0, 0), (0, 99), (79, 0)])
def test_beginner_holds_at_20_whatever_the_scores(own, theirs):
    assert first_hold(BEGINNER, own, theirs) == 20


@pytest.mark.parametrize(
    ("own", "theirs", "holds_at"),
    [(0, 0, 21), (0, 3, 21), (0, 4, 22), (4, 0, 21), (5, 0, 20), (0, 70, 30), (70, 0, 12)],
)
def test_steady_keeps_pace_and_rounds_halves_up(own, theirs, holds_at):
    assert first_hold(STEADY, own, theirs) == holds_at


@pytest.mark.parametrize(("own", "theirs"), [(71, 0), (0, 71)])
def test_steady_races_to_the_end_once_either_side_has_71(own, theirs):
    assert first_hold(STEADY, own, theirs) == 100 - own


@pytest.mark.parametrize(("target", "race_from"), [(30, 21), (50, 36), (100, 71)])
def test_steady_starts_its_race_sooner_in_a_short_game(target, race_from):
    assert first_hold(STEADY, 0, race_from, target) == target
    assert first_hold(STEADY, 0, race_from - 1, target) < target
    assert str(race_from) in STEADY.rule(target)


def test_of_several_opponents_the_leader_still_in_the_game_counts():
    position = Position(100, (10, 30, 80, 50), rolls=(6,), gone=(2,))
    assert Situation.of(position) == Situation(own=10, opponent=50, turn_total=6)


def test_perfect_can_hold_at_one_total_and_roll_on_a_higher_one():
    assert PERFECT.holds(Situation(41, 49, 22))
    assert not PERFECT.holds(Situation(41, 49, 27))


def test_only_perfect_is_limited_to_two_players():
    assert [opponent.max_players for opponent in (BEGINNER, STEADY, PERFECT)] == [4, 4, 2]
