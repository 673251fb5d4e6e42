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


def is_ever_told(record):
    """When they look after every game. The record is newest first."""
    return any(trend(record[n:]).direction in CLAIMS for n in range(len(record)))


def test_fewer_than_one_fixed_rule_in_twenty_is_ever_told_that_it_has_changed(games):
    random, told = Random(21), []
    for _ in range(500):
        first, second = random.choices(list(games), k=2)  # half of them change target midway
        record = random.choices(games[first], k=20) + random.choices(games[second], k=20)
        told.append(is_ever_told(record))
    assert fmean(told) < 0.05


def test_a_timid_player_who_learns_to_hold_at_20_is_told_so_however_late(games):
    random, timid = Random(21), played_by(HoldAt(8), 100, range(40))
    for timid_games in 10, 90:
        told = 0
        for _ in range(50):
            record = random.choices(games[100], k=12) + random.choices(timid, k=timid_games)
            told += any(trend(record[n:]).direction is Direction.FALLING for n in range(12))
        assert told >= 40, timid_games
