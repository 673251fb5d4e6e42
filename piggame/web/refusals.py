"""The ways in which a service says no. A refusal is a fact: `display` has the words for it."""

from enum import Enum, auto


class Cause(Enum):
    """Why something was refused. Each part of the site lists its own causes in a subclass."""


class WebCause(Cause):
    INVALID_FORM = auto()
    NO_SUCH_ACTION = auto()
    UNREADABLE_PRESS = auto()
    MOVED_ON = auto()
    EARLIER_PRESS_REFUSED = auto()
    EARLIER_PRESS_MISSING = auto()
    CLEARED_AWAY = auto()
    DATABASE_DOWN = auto()
    TOO_MANY_PRESSES = auto()
    TOO_MANY_REACTIONS = auto()
    TOO_MANY_NEW_GAMES = auto()
    TOO_MANY_WRONG_CODES = auto()
    TOO_MANY_LONG_REVIEWS = auto()


class Refusal(Exception):
    status = 409

    def __init__(self, cause: Cause, **values: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.values = values


class BadInput(Refusal):
    status = 400


class NotAllowed(Refusal):
    status = 403


class Missing(Refusal):
    status = 404


class TooEarly(Refusal):
    status = 425


class TooMany(Refusal):
    status = 429


class DatabaseDown(Refusal):
    """The one refusal that leaves a press's fate open: the write may yet be committed."""

    status = 503

    def __init__(self) -> None:
        super().__init__(WebCause.DATABASE_DOWN)


class Stale(Refusal):
    """The game has moved on since this action was chosen, which is nobody's fault."""

    status = 412

    def __init__(self, cause: Cause = WebCause.MOVED_ON) -> None:
        super().__init__(cause)
