"""Whole games between computer players, for worked examples.

>>> from piggame.engine.opponents import BEGINNER
>>> play_out([BEGINNER, BEGINNER], secret="00" * 32, target=30)[:4]
[Roll(face=3), Roll(face=4), Roll(face=4), Roll(face=1)]
"""

from collections.abc import Sequence
from itertools import count

from piggame.engine import dice
from piggame.engine.opponents import Opponent
from piggame.engine.rules import DEFAULT_TARGET, Hold, Move, Position, Roll
from piggame.engine.situation import Situation


def play_out(players: Sequence[Opponent], secret: str, target: int = DEFAULT_TARGET) -> list[Move]:
    faces = (dice.face(secret, number) for number in count(1))
    position = Position.opening(len(players), target)
    moves: list[Move] = []
    while position.winner is None:
        holds = players[position.to_move].holds(Situation.of(position), len(position.rolls))
        moves.append(Hold() if holds else Roll(next(faces)))
        position = position.after(moves[-1])
    return moves
