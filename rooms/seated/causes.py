"""Why something cannot be done in a seated room."""

from enum import auto

from piggame.web.refusals import Cause


class SeatedCause(Cause):
    NOT_PLAYING = auto()
    LOBBY_ONLY = auto()
    FULL = auto()
    GAME_RUNNING = auto()
    ONLY_HOST_STANDS = auto()

    STARTER_NOT_PLAYING = auto()
    TOO_FEW_PLAYERS = auto()
    TOO_MANY_FOR_COMPUTER = auto()
    NOT_ALL_READY = auto()

    TOO_SOON_TO_REMOVE = auto()
    WITHIN_WEEK = auto()
    TOO_SOON_FOR_STAND_IN = auto()
    REACTIONS_OFF = auto()
