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

_WORD = re.compile(r"x\d|=?\d+|h+(?![^\W\dx])|[^\W\d]+|\S")
_UP_TO_A_BUST = re.compile(r"[2-6]*1(?!0)|.+")  # "10" is a number, not a 1 and a 0
# Our own notation, as in "463h 51", may have any number of turns between two marks.
_WHOLE_TURNS = re.compile(r"(?:[2-6]*[1h] )*[2-6]*[1h]?")


class ImpossibleGame(ValueError):
    """The text is no game of Pig. The message names the turn and the cause."""


def read(text: str, opening: Position, max_moves: int | None = None) -> list[Move]:
    """The game's moves. It need not be finished."""
    game = _Game(opening, max_moves)
    for name, part in spelling.split_at_labels(spelling.plain(text)):
        if name:
            game.begin_turn_of(name)
        pieces = spelling.split_at_turn_marks(part)
        for piece in pieces:
            is_marked_off = bool(name) or len(pieces) > 1
            game.read_piece(piece, is_one_turn=is_marked_off and not _WHOLE_TURNS.fullmatch(piece))
    return game.moves


def names_in(text: str) -> list[str]:
    """The names that turns are marked with, in playing order. Empty, if the first has none.

    >>> names_in("Ann: 4 6 hold, McKay: 1, ann: 5")
    ['Ann', 'McKay']
    """
    (_, unmarked), *marked = spelling.split_at_labels(spelling.evened(text))
    names: dict[str, str] = {}
    for name, _ in marked:
        names.setdefault(name.casefold(), name)
    return [] if re.search(r"[1h]", unmarked) else list(names.values())


class _Game:
    """The game as far as it has been read."""

    def __init__(self, opening: Position, max_moves: int | None) -> None:
        self.position = opening
        self.max_moves = max_moves
        self.moves: list[Move] = []
        self.turn = 1
        self.names: dict[int, str] = {}  # by player

    def begin_turn_of(self, name: str) -> None:
        self._require_turn_over()
        mover = self.position.to_move
        if name not in self.names.values():
            self.names.setdefault(mover, name)
        if self.position.winner is None and self.names.get(mover) != name:
            raise ImpossibleGame(
                f"Turn {self.turn} is marked “{name}”, but it belongs to player "
                f"{mover + 1} of {len(self.position.banked)}. "
                "Check the number of players, and that no turn is missing."
            )

    def read_piece(self, piece: str, *, is_one_turn: bool) -> None:
        if not piece.startswith(("h", "=")):
            self._require_turn_over()
        first_turn = self.turn
        words = _WORD.findall(piece)
        for index, word in enumerate(words):
            if word.startswith("=") and word != "=":
                self._check_total(word[1:])
                continue
            self._refuse_a_total(words[max(0, index - 3) : index], word)
            for move in self._moves_in(word):
                if is_one_turn and self.turn > first_turn and self._just_bust and move != Hold():
                    raise ImpossibleGame(
                        f"Turn {self.turn - 1} goes on after a 1, but a 1 ends the turn. "
                        "Type each roll, not a total, and start the next turn on a new line."
                    )
                self._play(move)

    def _require_turn_over(self) -> None:
        if self.position.rolls:
            raise ImpossibleGame(
                f"Turn {self.turn} stops on a {self.position.rolls[-1]} with no hold. "
                "Add “hold” if it was banked, or the 1 that ended it."
            )

    def _check_total(self, total: str) -> None:
        """A total is the turn's, or else the score that it makes. One that is neither is a slip."""
        now, last = self.position, self.position.last_turn
        if now.rolls or last is None:
            turn, points, score = (
                self.turn,
                now.turn_total,
                now.banked[now.to_move] + now.turn_total,
            )
        else:
            turn, score = self.turn - 1, now.banked[last.player]
            points = 0 if self._just_bust else last.points
        if total not in {str(points), str(score)}:
            raise ImpossibleGame(
                f"Turn {turn} is totalled as {total[:20]}, but it makes {points}, "
                f"for a score of {score}."
            )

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
                f"Leave it out, or write “= {word}”."
            )

    def _moves_in(self, word: str) -> Iterator[Move]:
        """Lazily, a turn at a time, so that a message names the turn that is being read."""
        for part in _UP_TO_A_BUST.findall(word):
            try:
                yield from notation.parse(part)
            except notation.MalformedNotation:
                cause = "which is not a roll or a hold."
                if part.isdecimal():
                    cause = "but a die shows only 1 to 6."
                elif part.isalpha():
                    cause += " If it is a name, put a colon after it."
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
