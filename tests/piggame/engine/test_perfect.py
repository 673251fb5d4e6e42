"""The known answers were worked out apart from this code, by value iteration."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from piggame.engine import perfect, solver
from piggame.engine.rules import FACES, TARGETS, Hold, Position, Roll
from piggame.engine.situation import Situation
from piggame.engine.switches import switches
from tests.piggame.engine.games import quick

scores = st.integers(0, 99)


@pytest.mark.parametrize(("target", "chance"), [(30, 0.567915), (50, 0.546151), (100, 0.530593)])
def test_the_first_player_has_the_known_advantage(target, chance):
    opening = Position.opening(target=target)
    assert perfect.win_chance(opening, 0) == pytest.approx(chance, abs=5e-7)
    assert perfect.win_chance(opening, 1) == pytest.approx(1 - chance, abs=5e-7)


@pytest.mark.parametrize(
    ("own", "opponent", "turn_total", "win", "best"),
    [
        (0, 0, 20, 0.619878, "roll"),
        (0, 0, 21, 0.626939, "hold"),
        (22, 0, 0, 0.694099, "roll"),
        (35, 0, 13, 0.826414, "roll"),
        (41, 49, 22, 0.602305, "hold"),
        (41, 49, 27, 0.655582, "roll"),
        (0, 99, 0, 0.012211, "roll"),
        (92, 60, 0, 0.922635, "roll"),
    ],
)
def test_known_positions_have_their_known_answers(own, opponent, turn_total, win, best):
    chances = perfect.chances(Situation(own, opponent, turn_total))
    assert chances.best == pytest.approx(win, abs=5e-7)
    assert chances.should_hold == (best == "hold")


def test_at_99_all_the_first_player_not_to_roll_a_1_wins():
    assert perfect.chances(Situation(99, 99, 0)).best == pytest.approx(6 / 7, abs=1e-12)


def test_rolling_on_past_the_target_is_a_risk_and_holding_is_none():
    chances = perfect.chances(Situation(92, 60, 500))
    assert chances.roll < chances.hold == 1


@pytest.mark.parametrize("numbers", [(100, 0, 0), (0, 100, 0), (-1, 0, 0), (0, 0, -1)])
def test_a_position_outside_the_game_is_refused(numbers):
    with pytest.raises(ValueError, match="0 to 99"):
        perfect.chances(Situation(*numbers))


def test_the_smallest_shipped_table_matches_a_fresh_solve():
    for shipped, fresh in zip(perfect.table(30), solver.solve(30), strict=True):
        assert shipped == pytest.approx(fresh, abs=1e-9)


@pytest.mark.parametrize("target", TARGETS)
def test_another_pass_of_the_solver_would_change_nothing_in_a_shipped_table(target):
    table = perfect.table(target)
    for own, shipped in enumerate(table):
        again = [solver.turn_chances(table, own, opponent)[0] for opponent in range(target)]
        assert shipped == pytest.approx(again, abs=1e-12)


def test_packing_a_table_gives_the_file_that_it_was_read_from():
    assert perfect.pack(perfect.table(30)) == perfect.table_path(30).read_bytes()


@quick
@given(scores, scores, st.lists(st.integers(2, 6), min_size=1, max_size=12))
def test_each_chance_follows_from_the_positions_that_the_rules_lead_to(own, opponent, rolls):
    position = Position(100, (own, opponent), rolls=tuple(rolls))
    after_rolls = [perfect.win_chance(position.after(Roll(face)), 0) for face in FACES]
    after_hold = perfect.win_chance(position.after(Hold()), 0)
    expected = (sum(after_rolls) / 6, after_hold)
    assert perfect.chances(Situation.of(position)) == pytest.approx(expected, abs=1e-12)


@quick
@given(scores, scores, st.integers(2, 110))
def test_the_best_move_flips_at_each_switch_and_nowhere_else(own, opponent, turn_total):
    passed = sum(switch <= turn_total for switch in switches(own, opponent, 100))
    assert perfect.chances(Situation(own, opponent, turn_total)).should_hold == (passed % 2 == 1)
