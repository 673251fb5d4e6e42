import pytest

from piggame.engine.opponents import (
    BEGINNER,
    OPPONENTS,
    PERFECT,
    STEADY,
    Design,
    Fact,
    Statement,
    is_opponent,
)
from piggame.engine.opponents import opponent as look_up
from piggame.engine.rules import Position
from piggame.engine.situation import Situation

each_opponent = pytest.mark.parametrize("opponent", OPPONENTS.values(), ids=OPPONENTS)


def first_hold(opponent, own, theirs, target=100):
    return next(n for n in range(200) if opponent.holds(Situation(own, theirs, n, target)))


@each_opponent
def test_every_opponent_holds_when_that_wins(opponent):
    assert opponent.reason_to_hold(Situation(98, 99, 2)) == Statement.of(Fact.REACHED_TARGET)


@each_opponent
def test_no_opponent_holds_before_it_has_rolled(opponent):
    assert not opponent.holds(Situation(99, 0, 0))


@each_opponent
def test_every_opponent_states_its_rule_and_its_reason(opponent):
    assert opponent.rule(100).fact in Fact
    assert opponent.reason_to_hold(Situation(0, 0, 30)).fact in Fact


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
    assert STEADY.rule(target).values["points"] == race_from


def test_of_several_opponents_the_leader_still_in_the_game_counts():
    position = Position(100, (10, 30, 80, 50), rolls=(6,), gone=(2,))
    assert Situation.of(position) == Situation(own=10, opponent=50, turn_total=6)


def test_perfect_can_hold_at_one_total_and_roll_on_a_higher_one():
    assert PERFECT.holds(Situation(41, 49, 22))
    assert not PERFECT.holds(Situation(41, 49, 27))


def test_piglet_holds_at_6():
    assert first_hold(look_up("piglet"), 0, 29, target=30) == 6


def test_only_perfect_is_limited_to_two_players():
    assert [opponent.max_players for opponent in (BEGINNER, STEADY, PERFECT)] == [4, 4, 2]


@pytest.mark.parametrize("each", [*OPPONENTS.values(), Design(), Design(100, 100, 100, 100)])
def test_a_key_fits_its_column_and_gives_its_opponent_back(each):
    assert len(each.key) <= 16
    assert look_up(each.key) == each


@pytest.mark.parametrize("key", ["", "d20", "d101-0-0-0", "d020-0-0-0", "d20-0-0-0\n", "d٢-0-0-0"])
def test_any_other_key_is_nobody(key):
    assert not is_opponent(key)
    with pytest.raises(KeyError):
        look_up(key)


@pytest.mark.parametrize("value", [-1, 101, 20.5, "20", True])
def test_a_design_refuses_a_part_that_is_not_a_whole_number_in_range(value):
    with pytest.raises(ValueError, match="chase is a whole number from 0 to 100"):
        Design(chase=value)


def test_a_design_holds_at_its_total_or_after_its_rolls_whichever_is_first():
    design = Design(hold_at=15, rolls=4)
    assert design.holds(Situation(0, 0, 8), rolls=4)
    assert design.holds(Situation(0, 0, 15), rolls=3)
    assert not design.holds(Situation(0, 0, 14), rolls=3)


def test_a_design_in_its_race_ignores_its_other_parts():
    design = Design(hold_at=5, rolls=1, race_from=60)
    assert design.holds(Situation(0, 59, 6), rolls=1)
    assert not design.holds(Situation(0, 60, 99), rolls=20)


def test_a_design_far_ahead_still_aims_for_a_point():
    assert Design(hold_at=5, chase=1).aim(behind=-50) == 1


def test_chase_does_nothing_without_hold_at():
    assert first_hold(Design(chase=1), 0, 50) == 100
