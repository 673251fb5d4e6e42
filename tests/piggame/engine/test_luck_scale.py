"""The scale is checked on games that it was not made from, and on other ways to play."""

import json
from random import Random

import pytest

from piggame.engine import luck, perfect
from piggame.engine.luck_scale import standing
from piggame.engine.opponents import BEGINNER, PERFECT, STEADY, HoldAt
from piggame.engine.rules import MAX_AT_TABLE, MIN_PLAYERS, TARGETS, Position, steps
from piggame.engine.selfplay import play_out

TABLES = [(n, target) for n in range(MIN_PLAYERS, MAX_AT_TABLE + 1) for target in TARGETS]
MIXED = [HoldAt(12), HoldAt(16), BEGINNER, HoldAt(25), HoldAt(30), STEADY]


def standings(styles, players, target, at_least):
    random, found = Random(f"{players} {target}"), []
    while len(found) < at_least:
        moves = play_out(random.choices(styles, k=players), random.randbytes(32).hex(), target)
        rolled = luck.swings(steps(Position.opening(players, target), moves))
        lucks = luck.by_player(rolled, players)
        found += [standing(each.kindness, players, target) for each in lucks if each.rolls]
    return found


def worst_miss(found):
    """If "luckier than 8 in 10" is true, 2 games in 10 get that or better. And so on each way."""
    return max(
        abs(sum(each[side] >= tenths for each in found) / len(found) - (10 - tenths) / 10)
        for side in (0, 1)
        for tenths in range(6, 10)
    )


def test_each_tenth_of_the_scale_holds_a_tenth_of_fresh_games():
    by_table = [standings([BEGINNER], *table, at_least=160) for table in TABLES]
    assert worst_miss([each for found in by_table for each in found]) < 0.03
    assert max(map(worst_miss, by_table)) < 0.12


@pytest.mark.parametrize(
    ("styles", "players", "target"),
    [([*MIXED, PERFECT], 2, 100), (MIXED, 4, 50), (MIXED, 6, 30)],
    ids=["two to 100", "four to 50", "six to 30"],
)
def test_the_scale_is_within_a_tenth_for_other_ways_to_play(styles, players, target):
    assert worst_miss(standings(styles, players, target, at_least=600)) < 0.1


def test_a_game_is_neither_luckier_nor_unluckier_than_its_twins():
    on_a_cut = json.loads((perfect.TABLES / "luck.json").read_text())["2 players to 30"][2]
    assert standing(on_a_cut, 2, 30) == (2, 6)
