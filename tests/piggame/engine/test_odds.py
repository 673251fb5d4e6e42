import pytest

from piggame.engine import odds


def test_a_turn_at_hold_at_20_has_the_known_outcomes():
    known = {
        0: 0.624541,
        20: 0.099713,
        21: 0.094991,
        22: 0.074189,
        23: 0.054196,
        24: 0.035198,
        25: 0.017173,
    }
    assert odds.turn_outcomes(20) == pytest.approx(known, abs=5e-7)


def test_holding_at_2_is_a_single_roll():
    assert odds.turn_outcomes(2) == pytest.approx(dict.fromkeys([0, 2, 3, 4, 5, 6], 1 / 6))


@pytest.mark.parametrize("holds_at", [3, 7, 50, 100])
def test_the_outcomes_of_a_turn_cover_everything(holds_at):
    assert sum(odds.turn_outcomes(holds_at).values()) == pytest.approx(1)


def test_one_more_roll_gains_below_20_and_loses_above_it():
    assert [odds.mean_gain(total) for total in (3, 20, 23)] == pytest.approx([17 / 6, 0, -0.5])


def test_holding_at_20_and_at_21_tie_for_the_best_mean():
    means = {holds_at: odds.mean_turn(holds_at) for holds_at in range(2, 101)}
    best = pytest.approx(max(means.values()), abs=1e-12)
    assert [holds_at for holds_at, mean in means.items() if mean == best] == [20, 21]
