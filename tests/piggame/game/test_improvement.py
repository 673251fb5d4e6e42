from random import Random
from statistics import fmean

import pytest

from piggame.engine.opponents import BEGINNER, HoldAt
from piggame.engine.review import review
from piggame.engine.selfplay import play_out
from piggame.game.improvement import Direction, RecentGame, trend

CLAIMS = {Direction.FALLING, Direction.RISING}


def played_by(player, target, games):
    reviews = (review(play_out([player, BEGINNER], f"{n:064x}", target), target) for n in games)
    return [
        RecentGame("beginner", 1, target, False, False, each.cost(0), len(each.choices(0)))
        for each in reviews
    ]


@pytest.fixture(scope="module")
def games():
    return {target: played_by(BEGINNER, target, range(100)) for target in (30, 100)}


def test_a_fixed_rule_is_seldom_told_that_it_has_changed(games):
    random, by_look, ever = Random(21), [], []
    for _ in range(200):
        first, second = random.choices(list(games), k=2)  # half of them change target midway
        record = random.choices(games[first], k=12) + random.choices(games[second], k=12)
        told = [trend(record[:n][::-1]).direction in CLAIMS for n in range(4, len(record) + 1)]
        by_look += told
        ever.append(any(told))
    assert fmean(by_look) < 0.01
    assert fmean(ever) < 0.1  # though they look after every game


def test_a_timid_player_who_learns_to_hold_at_20_is_told_so(games):
    random, timid = Random(21), played_by(HoldAt(8), 100, range(40))
    records = (random.choices(games[100], k=10) + random.choices(timid, k=10) for _ in range(100))
    assert fmean(trend(each).direction is Direction.FALLING for each in records) > 0.8
