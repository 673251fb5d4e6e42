from random import Random
from statistics import fmean

import pytest

from piggame.engine.head_to_head import MOST_MILESTONES, HeadToHead
from piggame.engine.opponents import BEGINNER, PERFECT, HoldAt
from piggame.engine.review import review
from piggame.engine.selfplay import play_out
from piggame.engine.series import CONFIDENCE, Leader, Series, without_luck

GAMES = 400
DRAWS = 1000


def worth(ours, theirs, seed):
    """They take turns to start."""
    side = seed % 2
    judged = review(play_out([theirs, ours] if side else [ours, theirs], f"{seed:064x}"))
    return without_luck(judged.cost(side), judged.cost(1 - side))


@pytest.mark.parametrize(
    ("ours", "theirs", "exact"),
    [(BEGINNER, HoldAt(15), 0.557476), (BEGINNER, PERFECT, 0.46008)],
    ids=["a wide spread", "the most skewed"],
)
def test_the_range_holds_the_exact_chance_about_as_often_as_it_claims(ours, theirs, exact):
    worths, random = [worth(ours, theirs, seed) for seed in range(GAMES)], Random(22)
    everything = Series.of(worths)
    assert everything.low < exact < everything.high < everything.low + 0.04
    for games in 5, 50:
        drawn = [Series.of(random.choices(worths, k=games)) for _ in range(DRAWS)]
        held = fmean(each.low <= exact <= each.high for each in drawn)
        assert held == pytest.approx(CONFIDENCE, abs=0.045), games


def test_one_game_shows_nothing_and_faultless_games_show_no_leader():
    assert (Series.of([0.9]).low, Series.of([0.9]).high) == (0, 1)
    assert Series.of([0.9]).leader is Series.of([0.5] * 1000).leader is None


def test_a_mean_beyond_certainty_is_kept_and_its_chance_is_not():
    series = Series.of([-0.4, -0.3, -0.5, -0.4])
    assert (series.mean, series.chance, series.low) == (pytest.approx(-0.4), 0, 0)
    assert 0 < series.high < 0.5
    assert series.leader is Leader.SECOND


def test_a_long_history_is_thinned_evenly_and_ends_with_the_latest_game():
    score = HeadToHead()
    for number in range(1001):
        score = score.after(won=number % 4 == 0, worth=0.6)
        assert len(score.history) <= MOST_MILESTONES
    assert [each.series.games for each in score.history] == [*range(32, 1000, 32), 1001]
    assert score.history[0].share_won == 0.25
    assert (score.wins, score.losses, score.series.mean) == (251, 750, pytest.approx(0.6))
