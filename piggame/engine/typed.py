"""Reads a game as a person types it, and says which turn is wrong when it cannot be right.

>>> read("4 6 3 hold, 5 1", Position.opening()) == read("463H/51", Position.opening())
True
>>> read("4 6 3 hold, 5 7", Position.opening())
Traceback (most recent call last):
piggame.engine.typed.ImpossibleGame: Turn 2 has “7”, but a die shows only 1 to 6.
"""

import re
from collections.abc import Iterator

from piggame.engine import notation, spelling
from piggame.engine.rules import Ending, Hold, IllegalMove, Move, Position, ended_turn

_WORD = re.compile(r"x\d|\d+|h+(?![^\W\dx])|[^\W\d]+|\S")
_UP_TO_A_BUST = re.compile(r"[2-6]*1(?!0)|.+")  # "10" is a number, not a 1 and a 0
# Our own notation, as in "463h 51", may have any number of turns between two marks.
_WHOLE_TURNS = re.compile(r"(?:[2-6]*[1h] )*[2-6]*[1h]?")


class ImpossibleGame(ValueError):
    """The text is no game of Pig. The message names the turn and the cause."""


def read(text: str, opening: Position, max_moves: int | None = None) -> list[Move]:
    """The game's moves. It need not be finished."""
    pieces = spelling.split_at_turn_marks(spelling.plain(text))
    game = _Game(opening, max_moves)
    for piece in pieces:
        game.read_piece(piece, is_one_turn=len(pieces) > 1 and not _WHOLE_TURNS.fullmatch(piece))
    return game.moves


class _Game:
    """The game as far as it has been read."""

    def __init__(self, opening: Position, max_moves: int | None) -> None:
        self.position = opening
        self.max_moves = max_moves
        self.moves: list[Move] = []
        self.turn = 1

    def read_piece(self, piece: str, *, is_one_turn: bool) -> None:
        if self.position.rolls and not piece.startswith("h"):
            raise ImpossibleGame(
                f"Turn {self.turn} stops on a {self.position.rolls[-1]} with no hold. "
                "Every turn but the last ends with a hold or a 1."
            )
        first_turn = self.turn
        words = _WORD.findall(piece)
        for index, word in enumerate(words):
            self._refuse_a_total(words[max(0, index - 3) : index], word)
            for move in self._moves_in(word):
                if is_one_turn and self.turn > first_turn and self._just_bust and move != Hold():
                    raise ImpossibleGame(
                        f"Turn {self.turn - 1} goes on after a 1, but a 1 ends the turn. "
                        "Start the next turn on a new line."
                    )
                self._play(move)

    @property
    def _just_bust(self) -> bool:
        last = self.position.last_turn
        return last is not None and last.ending is Ending.BUST and not self.position.rolls

    def _refuse_a_total(self, earlier: list[str], word: str) -> None:
        """In "6 6 5 4 hold 21", the 21 is a sum and not a turn of a 2 and a 1."""
        last = self.position.last_turn
        if last is None or earlier[-1:] != ["h"] or len(word) < 2:
            return
        dice_stand_apart = len(last.rolls) > 1 and len(earlier) == 3 and len(earlier[1]) == 1
        sums = (str(last.points), str(self.position.banked[last.player]))
        if dice_stand_apart and not earlier[0].startswith("x") and word in sums:
            raise ImpossibleGame(
                f"Turn {self.turn - 1} is followed by {word}, which looks like a total. "
                "Type only the rolls and the holds."
            )

    def _moves_in(self, word: str) -> Iterator[Move]:
        """Lazily, a turn at a time, so that a message names the turn that is being read."""
        for part in _UP_TO_A_BUST.findall(word):
            try:
                yield from notation.parse(part)
            except notation.MalformedNotation:
                cause = (
                    "but a die shows only 1 to 6."
                    if part.isdecimal()
                    else "which is not a roll or a hold. Leave out names and totals."
                )
                raise ImpossibleGame(f"Turn {self.turn} has “{part[:20]}”, {cause}") from None

    def _play(self, move: Move) -> None:
        if len(self.moves) == self.max_moves:
            raise ImpossibleGame(f"This game is too long: the most is {self.max_moves:,} moves.")
        try:
            after = self.position.after(move)
        except IllegalMove as error:
            raise ImpossibleGame(self._explain(move, error)) from None
        if ended_turn(self.position, after):
            self.turn += 1
        self.position = after
        self.moves.append(move)

    def _explain(self, move: Move, error: IllegalMove) -> str:
        if self.position.won_by_forfeit:
            return f"Turn {self.turn} comes after the game is over: only one player was left."
        if self.position.winner is not None:
            return (
                f"Turn {self.turn} comes after the game is over: it was won in turn "
                f"{self.turn - 1}. Check that the target was {self.position.target}."
            )
        if move == Hold() and self._just_bust:
            return (
                f"Turn {self.turn - 1} has a hold after a 1. A 1 ends the turn with nothing to "
                f"hold, and turn {self.turn} must start with a roll."
            )
        if move == Hold():
            return f"Turn {self.turn} starts with a hold, but there is nothing to hold yet."
        return f"Turn {self.turn} cannot be right. {error}"
