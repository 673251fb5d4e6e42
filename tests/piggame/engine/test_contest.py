import itertools
import json
import random
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from piggame.engine import BEGINNER, PERFECT, PIGLET, STEADY, Design, perfect, solver, win_chance
from piggame.engine.contest import contest, showdown
from piggame.engine.critique import critique
from piggame.engine.duels import duels
from piggame.engine.opponents import HoldAt
from piggame.engine.plans import plan
from piggame.engine.situation import Situation

KNOWN = json.loads(Path(__file__).with_name("known_chances.json").read_text())

designs = st.builds(Design, *(st.integers(0, most) for most in (12, 4, 6, 12)))


def by_iteration(players, target):
    """The first player's chance, roll by roll, from nothing but `holds`."""
    starts = dict.fromkeys(itertools.product((0, 1), range(target), range(target)), 0.5)

    def settle(mover, own, other):
        @cache
        def chance(total, rolls):
            if players[mover].holds(Situation(own, other, total, target), rolls):
                return 1 if own + total >= target else 1 - starts[1 - mover, other, own + total]
            scoring = sum(chance(total + face, rolls + 1) for face in range(2, 7))
            return (1 - starts[1 - mover, other, own] + scoring) / 6

        starts[mover, own, other] = chance(0, 0)

    for own, other in itertools.product(reversed(range(target)), repeat=2):
        for _ in range(10):
            settle(0, own, other)
            settle(1, other, own)
    return (starts[0, 0, 0] + 1 - starts[1, 0, 0]) / 2


def test_every_known_chance_is_met():
    entries = [*(Design(**parts) for parts in KNOWN["strategies"]), PERFECT]
    for row, known in zip(contest(entries).chances, KNOWN["chances"], strict=True):
        assert row == pytest.approx(known, abs=5.1e-7)


@pytest.mark.parametrize(
    ("ours", "theirs", "starting", "second"),
    [(PERFECT, BEGINNER, 0.571498, 0.508342), (PERFECT, STEADY, 0.535053, 0.474167)],
    ids=["perfect-beginner", "perfect-steady"],
)
def test_going_first_and_second_have_the_known_chances(ours, theirs, starting, second):
    [[duel]] = duels([plan(ours, 100)], [plan(theirs, 100)])
    assert duel == pytest.approx((starting, second), abs=5e-7)


@settings(max_examples=12)
@given(designs, designs | st.just(PERFECT), st.integers(2, 9))
def test_the_exact_chance_is_that_of_the_way_a_design_really_plays(a, b, target):
    assert win_chance(a, b, target) == pytest.approx(by_iteration((a, b), target), abs=1e-6)


def test_perfect_play_at_a_target_with_no_table_agrees_with_the_solver():
    for row, solved in zip(perfect.table(13), solver.solve(13), strict=True):
        assert row == pytest.approx(solved, abs=1e-12)


def test_perfect_against_itself_agrees_with_the_solver():
    [[duel]] = duels([plan(PERFECT, 50)], [plan(PERFECT, 50)])
    assert duel.starting == pytest.approx(perfect.table(50)[0][0], abs=1e-9)


def test_a_child_who_holds_at_6_or_at_10_beats_piglet_half_the_time_or_five_times_in_six():
    assert win_chance(Design(hold_at=6), PIGLET) == 0.5
    assert win_chance(Design(hold_at=10), "Piglet") == pytest.approx(5 / 6, abs=0.02)


def test_a_function_scores_as_the_opponent_that_it_copies():
    def hold(score, other, turn_total):
        return PERFECT.holds(Situation(score, other, turn_total, 41))

    assert win_chance(hold, STEADY, 41) == pytest.approx(win_chance(PERFECT, STEADY, 41))


def test_a_subclass_is_scored_by_its_own_play():
    class Reckless(HoldAt):
        def reason_to_bank(self, situation):
            return None

    assert win_chance(Reckless(5), Design(), 20) == 0.5


@pytest.mark.parametrize(
    ("player", "target", "message"),
    [
        (lambda *_: random.random() < 0.5, 30, "gave two different answers"),
        (lambda *_: "roll", 30, r"hold\(0, 0, 2\) returned 'roll', not True or False"),
        (lambda *_: None, 30, "returned None"),
        ("wizard", 30, "no opponent called 'wizard'"),
        (20, 30, "an opponent, a Design or a function"),
        *((BEGINNER, target, "from 2 to 100") for target in (1, 101, 50.0, "50")),
    ],
)
def test_what_cannot_be_scored_is_refused_with_its_cause(player, target, message):
    with pytest.raises((ValueError, TypeError), match=message):
        win_chance(player, BEGINNER, target)


def test_the_engine_needs_no_django_and_loads_numpy_only_to_score():
    script = (
        "import sys; from piggame.engine import win_chance; assert 'numpy' not in sys.modules; "
        "assert win_chance('steady', 'perfect', 2) == 0.5; assert 'django' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_strategies_that_play_alike_tie_exactly_however_they_are_written():
    alike = [Design(hold_at=1), Design(hold_at=2), Design(rolls=1), Design(rolls=1, chase=5)]
    others = [Design(hold_at=points) for points in range(3, 23)]
    result = contest([*alike[:2], *others, *alike[2:]], target=30)
    last = result.standings[-4:]
    assert [each.entry for each in last] == [0, 1, 22, 23]
    assert {(each.place, each.mean_chance, each.beaten) for each in last} == {
        (21, last[0].mean_chance, ())
    }


def test_an_entry_is_ranked_by_its_mean_against_the_other_entries_alone():
    result = contest([Design(hold_at=8), Design(hold_at=20), Design(hold_at=25)])
    assert [(each.entry, each.beaten) for each in result.standings] == [
        (2, (0, 1)),
        (1, (0,)),
        (0, ()),
    ]
    assert result.standings[0].mean_chance == pytest.approx((0.7628 + 0.511724) / 2, abs=1e-6)


def test_a_yardstick_ties_with_an_entry_that_copies_it():
    beginner, best = contest([Design(hold_at=8), Design(hold_at=20)]).yardsticks
    assert (beginner.key, beginner.place, best.key, best.place) == ("beginner", 1, "perfect", 1)
    assert beginner.mean_chance == pytest.approx((0.783232 + 0.5) / 2, abs=1e-6)


def test_real_games_repeat_with_their_seed_and_close_in_on_the_exact_chance():
    pair = Design(hold_at=20), Design(rolls=2)
    tallies = showdown(*pair, seed=1, target=30)
    assert tallies == showdown(*pair, seed=1, target=30) != showdown(*pair, seed=2, target=30)
    assert [each.games for each in tallies] == [10, 100, 1000]
    assert tallies[-1].wins / 1000 == pytest.approx(win_chance(*pair, 30), abs=0.04)


@pytest.mark.parametrize("design", [Design(), Design(8), Design(24, 4, 5, 40)])
def test_the_costs_of_a_designs_choices_add_up_to_what_it_loses_against_perfect(design):
    assert critique(design, 50).shortfall == pytest.approx(0.5 - win_chance(design, PERFECT, 50))


def test_the_costliest_situation_is_one_where_the_design_and_perfect_disagree():
    for design in Design(hold_at=8), Design():
        slip = critique(design, 100).costliest
        assert slip.holds == design.holds(slip.situation) != PERFECT.holds(slip.situation)


def test_a_design_that_plays_perfectly_has_no_costliest_situation():
    assert critique(Design(), 30).costliest is None
