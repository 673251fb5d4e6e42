"""A game turn by turn, and the plain counts that hold for any number of players.

>>> from piggame.engine.notation import parse
>>> lines = history(Position.opening(), parse("463h 51 61 4"))
>>> [line.banked for line in lines]
[(13, 0), (13, 0), (13, 0)]
>>> counts(lines, player=0)
Counts(turns=2, rolls=5, busts=1, points_lost=6, best_turn=13)
"""

from collections.abc import Iterable
from typing import NamedTuple

from piggame.engine.rules import Ending, Move, Position, Turn, ended_turn, steps


class Line(NamedTuple):
    """A turn that is over, and everyone's banked score after it."""

    turn: Turn
    banked: tuple[int, ...]


class Counts(NamedTuple):
    turns: int
    rolls: int
    busts: int
    points_lost: int
    best_turn: int


def history(opening: Position, moves: Iterable[Move]) -> list[Line]:
    return lines_of(steps(opening, moves))


def lines_of(played: Iterable[tuple[Position, Move, Position]]) -> list[Line]:
    return [
        Line(turn, after.banked)
        for before, _, after in played
        if (turn := ended_turn(before, after))
    ]


def counts(lines: Iterable[Line], player: int) -> Counts:
    turns = [line.turn for line in lines if line.turn.player == player]
    busts = [turn.points for turn in turns if turn.ending is Ending.BUST]
    return Counts(
        turns=len(turns),
        rolls=sum(len(turn.rolls) for turn in turns),
        busts=len(busts),
        points_lost=sum(busts),
        best_turn=max((turn.points for turn in turns if turn.ending is Ending.HELD), default=0),
    )
