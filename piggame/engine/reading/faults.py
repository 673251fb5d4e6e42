"""Why a text is no game, as facts. Whoever shows one finds the words for it."""

from enum import StrEnum, auto


class Cause(StrEnum):
    """Each with the values that come with it."""

    TOO_MUCH_TEXT = auto()  # most
    TOO_MANY_MOVES = auto()  # most
    TOO_MANY_PLAYERS = auto()  # most
    NO_ROLLS = auto()
    ONLY_TOTALS = auto()
    UNKNOWN_WORD = auto()  # text
    NO_SUCH_FACE = auto()  # text
    WRONG_TOTAL = auto()  # text, points, score
    WRONG_SCORE = auto()  # text, name, score
    WRONG_ROUND = auto()  # text
    NO_HOLD = auto()  # face
    NOTHING_TO_HOLD = auto()
    HOLD_AFTER_BUST = auto()
    ROLL_AFTER_BUST = auto()
    OUT_OF_TURN = auto()  # name, player, players
    UNEVEN_ROW = auto()
    NO_SUCH_PLAYER = auto()  # player
    NOT_WON = auto()  # target
    ALREADY_WON = auto()  # won_in, target
    ALREADY_FORFEITED = auto()


class Unreadable(ValueError):
    """The text fits no game. Lines, turns and players count from 1; line 0 is the whole text."""

    def __init__(self, cause: Cause, line: int = 0, turn: int = 1, **values: int | str) -> None:
        super().__init__(cause, line, turn, values)
        self.cause, self.line, self.turn, self.values = cause, line, turn, values
