"""Reads a typed game whose players and target are known, and says in English what is wrong.

The work is done by `reading`, which gives facts instead of sentences and can ask a question.

>>> read("4 6 3 hold, 5 1", Position.opening()) == read("463H/51", Position.opening())
True
>>> read("4 6 3 hold, 5 7", Position.opening())
Traceback (most recent call last):
piggame.engine.typed.ImpossibleGame: Turn 2 has “7”, but a die shows only 1 to 6.
"""

from piggame.engine.reading.faults import Cause, Unreadable
from piggame.engine.reading.layouts import names_of
from piggame.engine.reading.page import pages
from piggame.engine.reading.reader import readings
from piggame.engine.reading.words import MOVES
from piggame.engine.rules import Move, Position

_ENGLISH = {
    Cause.TOO_MANY_MOVES: "This game is too long: the most is {most:,} moves.",
    Cause.TOO_MANY_PLAYERS: "Turn {turn} is in a table of more than {most} players.",
    Cause.ONLY_TOTALS: "Turn {turn} has a total but no rolls. Type the dice as they fell.",
    Cause.UNKNOWN_WORD: "Turn {turn} has “{text}”, which is not a roll or a hold.",
    Cause.NO_SUCH_FACE: "Turn {turn} has “{text}”, but a die shows only 1 to 6.",
    Cause.WRONG_TOTAL: (
        "Turn {turn} is totalled as {text}, but it makes {points}, for a score of {score}."
    ),
    Cause.WRONG_SCORE: "Turn {turn} gives “{name}” a score of {text}, but the dice make {score}.",
    Cause.WRONG_ROUND: "Turn {turn} is numbered {text}. Check that no turn is missing.",
    Cause.NO_HOLD: (
        "Turn {turn} stops on a {face} with no hold. "
        "Add “hold” if it was banked, or the 1 that ended it."
    ),
    Cause.NOTHING_TO_HOLD: "Turn {turn} starts with a hold, but there is nothing to hold yet.",
    Cause.HOLD_AFTER_BUST: "Turn {turn} has a hold after a 1, but a 1 leaves nothing to hold.",
    Cause.ROLL_AFTER_BUST: "Turn {turn} goes on after a 1, but a 1 ends the turn.",
    Cause.OUT_OF_TURN: (
        "Turn {turn} is marked “{name}”, but it belongs to player {player} of {players}. "
        "Check the number of players, and that no turn is missing."
    ),
    Cause.UNEVEN_ROW: "Turn {turn} is not in its player’s place. Check that no turn is missing.",
    Cause.NO_SUCH_PLAYER: "Turn {turn} cannot be right. Player {player} is not in the game.",
    Cause.NOT_WON: "Turn {turn} is said to win, but does not. Check that the target was {target}.",
    Cause.ALREADY_WON: (
        "Turn {turn} comes after the game is over: it was won in turn {won_in}. "
        "Check that the target was {target}."
    ),
    Cause.ALREADY_FORFEITED: "Turn {turn} comes after the game is over: only one player was left.",
}


class ImpossibleGame(ValueError):
    """The text is no game of Pig. The message names the turn and the cause."""


def read(text: str, opening: Position, max_moves: int | None = None) -> list[Move]:
    """The game's moves. It need not be finished.

    A bare list of rolls and holds is taken as it stands. One with names must fit just one game,
    except that a last turn with no hold is taken as still going on.
    """
    try:
        literal, *others = readings(text, opening, max_moves, insist=True)
    except Unreadable as fault:
        if fault.cause is Cause.NO_ROLLS:
            return []
        values = {
            name: v.casefold() if isinstance(v, str) else v for name, v in fault.values.items()
        }
        raise ImpossibleGame(_ENGLISH[fault.cause].format(turn=fault.turn, **values)) from fault
    if any(literal.names) and any(other.moves[:-1] != literal.moves for other in others):
        raise ImpossibleGame(
            "Turn by turn, this fits more than one game. "
            "Put a space between rolls, “=” before a total, and “hold” after a banked turn."
        )
    return literal.moves


def names_in(text: str) -> list[str]:
    """The names that turns are marked with, in playing order. Empty, if the first has none.

    >>> names_in("Ann: 4 6 hold, McKay: 1, ann: 5")
    ['Ann', 'McKay']
    """
    for page in pages(text):
        first = next((word for word in page.play if word.kind in MOVES), None)
        return names_of(page.play) if first and first.name else [h.text for h in page.headings]
    return []
