"""Win chances under perfect play by two players, worked out from the shipped tables.

>>> round(chances(Situation(own=0, opponent=0, turn_total=0)).best, 4)
0.5306
>>> [chances(Situation(41, 49, turn_total)).should_hold for turn_total in (22, 27)]
[True, False]
"""

import struct
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from piggame.engine.rules import BUST_FACE, FACES, SCORING_FACES, TARGETS, Position
from piggame.engine.situation import Situation
from piggame.engine.solver import Table, turn_chances

TABLES = Path(__file__).with_name("tables")


class Chances(NamedTuple):
    """The mover's win chance after each choice. `hold` is None when there is nothing to hold."""

    roll: float
    hold: float | None

    @property
    def should_hold(self) -> bool:
        return self.hold is not None and self.hold >= self.roll

    @property
    def best(self) -> float:
        return max(self.roll, self.hold or 0.0)


def chances(situation: Situation) -> Chances:
    own, opponent, turn_total, target = situation
    if not (0 <= own < target and 0 <= opponent < target and turn_total >= 0):
        raise ValueError(f"Scores run from 0 to {target - 1}, and a turn total from 0.")
    roll = sum(chances_by_face(situation).values()) / len(FACES)
    if turn_total == 0:
        return Chances(roll, None)
    if situation.holding_wins:
        return Chances(roll, 1.0)
    return Chances(roll, 1 - table(target)[opponent][own + turn_total])


def chances_by_face(situation: Situation) -> dict[int, float]:
    """The mover's chance after each face that a roll could show."""
    own, opponent, turn_total, target = situation
    by_total = _best_by_turn_total(target, own, opponent)
    last = len(by_total) - 1
    scoring = {face: by_total[min(turn_total + face, last)] for face in SCORING_FACES}
    return {BUST_FACE: 1 - table(target)[opponent][own], **scoring}


def win_chance(position: Position, player: int) -> float:
    """One player's chance in a two-player game, if both play perfectly from here."""
    if position.winner is not None:
        return float(position.winner == player)
    chance = chances(Situation.of(position)).best
    return chance if position.to_move == player else 1 - chance


@cache
def table(target: int) -> Table:
    if target not in TARGETS:
        # A shorter game is the longest one with the same head start for both players.
        start = max(TARGETS) - target
        if not 0 <= start < max(TARGETS):
            raise ValueError(f"Perfect play is known for targets up to {max(TARGETS)}.")
        return [row[start:] for row in table(max(TARGETS))[start:]]
    rows = struct.iter_unpack(f"<{target}d", table_path(target).read_bytes())
    return [list(row) for row in rows]


def table_path(target: int) -> Path:
    return TABLES / f"{target}.f64"


def pack(solved: Table) -> bytes:
    """A table as it is shipped: row after row of little-endian doubles."""
    return b"".join(struct.pack(f"<{len(row)}d", *row) for row in solved)


@lru_cache(maxsize=256)
def _best_by_turn_total(target: int, own: int, opponent: int) -> list[float]:
    """The mover's chance after the best choice. The last also stands for any higher total."""
    return turn_chances(table(target), own, opponent)
