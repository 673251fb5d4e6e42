"""A game as text, in playing order.

A digit is a roll, `h` is a hold, and `x2` says that the third player left. Spaces part the
turns for the eye and mean nothing.

>>> parse("46h 1")
[Roll(face=4), Roll(face=6), Hold(), Roll(face=1)]
>>> write(Position.opening(), parse("463h516655h"))
'463h 51 6655h'
"""

import re
from collections.abc import Iterable

from piggame.engine.rules import FACES, MAX_AT_TABLE, Hold, Leave, Move, Position, Roll, steps

_MOVES: dict[str, Move] = {
    "h": Hold(),
    **{str(face): Roll(face) for face in FACES},
    **{f"x{player}": Leave(player) for player in range(MAX_AT_TABLE)},
}
_SYMBOLS = {move: symbol for symbol, move in _MOVES.items()}
_SYMBOL = re.compile(r"x\d|\S")


class MalformedNotation(ValueError):
    """The text has something in it that is no move."""


def parse(notation: str) -> list[Move]:
    try:
        return [_MOVES[symbol] for symbol in _SYMBOL.findall(notation)]
    except KeyError as error:
        raise MalformedNotation(f"“{error.args[0]}” is not a move.") from None


def extend(notation: str, before: Position, move: Move) -> str:
    """The notation with one more move, which was made in the position `before`."""
    opens_turn = bool(notation) and not before.rolls
    return f"{notation} {_SYMBOLS[move]}" if opens_turn else notation + _SYMBOLS[move]


def write(opening: Position, moves: Iterable[Move]) -> str:
    notation = ""
    for before, move, _ in steps(opening, moves):
        notation = extend(notation, before, move)
    return notation


def last_move(notation: str) -> Move | None:
    """The latest move of a game that we wrote, found without reading all of it."""
    symbols = _SYMBOL.findall(notation[-2:])  # the first of two may be the end of an `x0`
    return _MOVES[symbols[-1]] if symbols else None
