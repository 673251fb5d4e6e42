"""A short game with real dice, for the methods page's recipe to check."""

from functools import cache
from typing import NamedTuple

from piggame.engine import dice, notation
from piggame.engine.opponents import BEGINNER
from piggame.engine.rules import TARGETS, Position
from piggame.engine.selfplay import play_out

_SECRET = "7d1c52e0a94b86f3c0d75e2418ab9f6630c4e7d1852fb09a6e3d47c1f8a2b594"


class Sample(NamedTuple):
    secret: str
    fingerprint: str
    game: str


@cache
def sample_game() -> Sample:
    target = min(TARGETS)
    moves = play_out([BEGINNER, BEGINNER], _SECRET, target)
    game = notation.write(Position.opening(target=target), moves)
    return Sample(_SECRET, dice.fingerprint(_SECRET), game)
