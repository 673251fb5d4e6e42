"""How kind the dice were to each player, in a game of any size.

The luck of a roll is the roller's chance to win after it, less the mean over the six faces.
Two players' chances are those of perfect play, and more players' are those of the race.

>>> from piggame.engine.notation import parse
>>> from piggame.engine.rules import steps
>>> played = steps(Position.opening(players=3, target=30), parse("1 51 66666h"))
>>> lucks = by_player(swings(played), players=3)
>>> [round(each.total, 2) for each in lucks], [round(each.kindness, 1) for each in lucks]
([-0.21, -0.21, 0.59], [-2.2, -1.4, 1.4])
"""

from collections.abc import Iterable, Sequence
from math import fsum, sqrt
from typing import NamedTuple

from piggame.engine import perfect, race
from piggame.engine.rules import BUST_FACE, FACES, MIN_PLAYERS, Move, Position, Roll
from piggame.engine.situation import Situation


class Swing(NamedTuple):
    """One roll, with the roller's chance to win after each face that it could have shown."""

    before: Position
    face: int
    chances: dict[int, float]

    @property
    def player(self) -> int:
        return self.before.to_move

    @property
    def expected(self) -> float:
        return _mean(self.chances)

    @property
    def reached(self) -> float:
        return self.chances[self.face]

    @property
    def luck(self) -> float:
        return self.reached - self.expected

    @property
    def points(self) -> dict[int, float]:
        """What each face would have added to the turn total."""
        return {face: -self.before.turn_total if face == BUST_FACE else face for face in FACES}


class Luck(NamedTuple):
    """All of one player's rolls."""

    rolls: tuple[Swing, ...]

    @property
    def total(self) -> float:
        return fsum(each.luck for each in self.rolls)

    @property
    def kindness(self) -> float:
        """The total, in standard deviations of what these rolls could have brought.

        Someone far behind has little chance left to lose, so the total alone would call their
        run of 1s ordinary.
        """
        return _in_deviations((each.chances, each.face) for each in self.rolls)

    @property
    def kindness_in_points(self) -> float:
        """The same as an onlooker sees it, to whom a point is a point at any score."""
        return _in_deviations((each.points, each.face) for each in self.rolls)


def swings(played: Iterable[tuple[Position, Move, Position]]) -> list[Swing]:
    return [
        Swing(before, move.face, _chances_by_face(before))
        for before, move, _ in played
        if isinstance(move, Roll)
    ]


def by_player(rolled: Sequence[Swing], players: int) -> list[Luck]:
    return [
        Luck(tuple(each for each in rolled if each.player == player)) for player in range(players)
    ]


def _chances_by_face(position: Position) -> dict[int, float]:
    if len(position.banked) > MIN_PLAYERS:
        return race.chances_by_face(position)
    return perfect.chances_by_face(Situation.of(position))


def _mean(by_face: dict[int, float]) -> float:
    return sum(by_face.values()) / len(FACES)


def _in_deviations(rolls: Iterable[tuple[dict[int, float], int]]) -> float:
    """Each roll is what every face was worth, and the face that it showed."""
    gain = variance = 0.0
    for worths, face in rolls:
        mean = _mean(worths)
        gain += worths[face] - mean
        variance += sum((worth - mean) ** 2 for worth in worths.values()) / len(worths)
    return gain / sqrt(variance) if variance else 0.0
