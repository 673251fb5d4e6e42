"""Puts the kindness of dice on a scale that people know: luckier than so many games in ten.

The scale is the nine deciles of kindness in seeded games between Beginners, for each number of
players and each target. They are shipped, since playing those games takes minutes.

>>> standing(1.0, players=2, target=100)
GamesInTen(luckier_than=7, unluckier_than=2)
"""

import json
from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from statistics import quantiles
from typing import NamedTuple

from piggame.engine import luck
from piggame.engine.opponents import BEGINNER
from piggame.engine.perfect import TABLES
from piggame.engine.rules import MAX_AT_TABLE, MIN_PLAYERS, TARGETS, Position, steps
from piggame.engine.selfplay import play_out

SAMPLE = 6000  # players' games behind each scale, which puts a decile within about 1 in 100
_DIGITS = 4
_TABLE = TABLES / "luck.json"


class GamesInTen(NamedTuple):
    """How many games in ten, at the least, had less luck than this, and how many had more."""

    luckier_than: int
    unluckier_than: int


def standing(kindness: float, players: int, target: int) -> GamesInTen:
    """For a player who rolled, and stayed, in a game that was played to its end."""
    # Short games repeat themselves, and a game is not luckier than its own twin.
    rounded = round(kindness, _DIGITS)
    cuts = _shipped()[_key(players, target)]
    return GamesInTen(sum(cut < rounded for cut in cuts), sum(cut > rounded for cut in cuts))


def deciles(players: int, target: int) -> list[float]:
    sample = islice(_kindness_for_beginners(players, target), SAMPLE)
    return [round(cut, _DIGITS) for cut in quantiles(sample, n=10)]


def rewrite() -> None:
    rows = (
        f'  "{_key(players, target)}": {deciles(players, target)}'
        for players in range(MIN_PLAYERS, MAX_AT_TABLE + 1)
        for target in TARGETS
    )
    _TABLE.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


def _kindness_for_beginners(players: int, target: int) -> Iterator[float]:
    opening = Position.opening(players, target)
    for number in count():
        moves = play_out([BEGINNER] * players, f"{number:064x}", target)
        rolled = luck.swings(steps(opening, moves))
        yield from (each.kindness for each in luck.by_player(rolled, players) if each.rolls)


def _key(players: int, target: int) -> str:
    return f"{players} players to {target}"


@cache
def _shipped() -> dict[str, list[float]]:
    return dict(json.loads(_TABLE.read_bytes()))
