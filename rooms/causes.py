"""Why something cannot be done in a room."""

from enum import auto

from piggame.web.refusals import Cause


class RoomCause(Cause):
    NO_SUCH_ROOM = auto()
    NO_SUCH_ACTION = auto()
    NO_ROOM_FOR_GAME = auto()
    TOO_MANY_WATCHERS = auto()

    NO_SEAT = auto()
    NOT_PLAYING = auto()
    HOST_ONLY = auto()
    LOBBY_ONLY = auto()
    PLAYER_GONE = auto()

    REMOVED = auto()
    FULL = auto()
    GAME_RUNNING = auto()
    ONLY_HOST_STANDS = auto()

    STARTER_NOT_PLAYING = auto()
    TOO_FEW_PLAYERS = auto()
    TOO_MANY_FOR_COMPUTER = auto()
    NOT_ALL_READY = auto()

    HOST_STAYS = auto()
    TOO_SOON_TO_REMOVE = auto()
    TOO_SOON_FOR_STAND_IN = auto()
    REACTIONS_OFF = auto()

    TOO_SOON_FOR_LINK = auto()
    DEAD_LINK = auto()
    PLAYER_IS_BACK = auto()
    ALREADY_SEATED = auto()
    NOTHING_TO_RECLAIM = auto()
