from collections import Counter

import pytest

from piggame.engine import odds, trials
from piggame.engine.rules import Hold, Position, Roll, replay


@pytest.mark.parametrize("holds_at", [2, 20, 45])
def test_a_turn_banks_what_the_rules_give_for_its_dice(holds_at):
    for run in trials.runs(seed=1, count=200):
        faces = trials.rolled(run, holds_at)
        moves = [*map(Roll, faces), *([Hold()] if faces[-1] != 1 else [])]
        assert replay(Position.opening(), moves).banked[0] == trials.banked(run, holds_at)
        assert sum(faces[:-1]) < holds_at


def test_many_turns_settle_on_the_exact_chances():
    turns = 100_000
    counts = Counter(trials.banked(run, 20) for run in trials.runs(seed=2, count=turns))
    shares = {points: count / turns for points, count in counts.items()}
    assert shares == pytest.approx(odds.turn_outcomes(20), abs=0.004)


def test_the_means_in_one_pass_are_those_of_each_rule():
    assert odds.mean_turns(100) == pytest.approx({n: odds.mean_turn(n) for n in range(1, 101)})
