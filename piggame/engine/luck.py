"""How kind the dice were to each player, in a game of any size.

The luck of a roll is the roller's chance to win after it, less the mean over the six faces.
Two players' chances are those of perfect play, and more players' are those of the race.

>>> from piggame.engine.notation import parse
>>> from piggame.engine.rules import steps
>>> played = steps(Position.opening(players=3, target=30), parse("1 51 66666h"))
>>> lucks = totals(swings(played), players=3)
>>> [round(luck, 2) for luck in lucks], luckiest(lucks)
([-0.21, -0.21, 0.59], 2)
"""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from piggame.engine import perfect, race
from piggame.engine.rules import MIN_PLAYERS, Move, Position, Roll
from piggame.engine.situation import Situation

# A smaller lead in luck than this is about one ordinary roll, and is not worth a remark.
CLEAR_LEAD = 0.05


class Swing(NamedTuple):
    """One roll, with the roller's chance to win as the die fell and after it."""

    before: Position
    face: int
    expected: float
    reached: float

    @property
    def player(self) -> int:
        return self.before.to_move

    @property
    def luck(self) -> float:
        return self.reached - self.expected


def swing(before: Position, roll: Roll, after: Position) -> Swing:
    if len(before.banked) == MIN_PLAYERS:
        expected = perfect.chances(Situation.of(before)).roll
        return Swing(before, roll.face, expected, perfect.win_chance(after, before.to_move))
    by_face = race.chances_by_face(before)
    return Swing(before, roll.face, fmean(by_face.values()), by_face[roll.face])


def swings(played: Iterable[tuple[Position, Move, Position]]) -> list[Swing]:
    return [swing(before, move, after) for before, move, after in played if isinstance(move, Roll)]


def totals(rolled: Iterable[Swing], players: int) -> tuple[float, ...]:
    lucks = [0.0] * players
    for each in rolled:
        lucks[each.player] += each.luck
    return tuple(lucks)


def luckiest(lucks: Sequence[float]) -> int | None:
    """The player whose dice were clearly the kindest, if anyone's were."""
    *_, second, first = sorted(lucks)
    return lucks.index(first) if first - second >= CLEAR_LEAD else None
