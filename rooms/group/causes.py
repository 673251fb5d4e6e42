"""Why a group game says no."""

from enum import auto

from piggame.web.refusals import Cause


class GroupCause(Cause):
    NO_SUCH_GAME = auto()
    NO_SUCH_NUMBER = auto()
    HOST_DOES_NOT_PLAY = auto()
    NOT_JOINED = auto()
    REMOVED = auto()
    LOCKED = auto()
    FULL = auto()
    TOO_FEW = auto()
    NOTHING_TO_HOLD = auto()
    TOO_LATE = auto()
    NOT_FINISHED = auto()
    NO_DEVICES = auto()
    NO_SUCH_CONTEST = auto()
    TOO_FEW_ENTRIES = auto()
    ENTRIES_CLOSED = auto()
