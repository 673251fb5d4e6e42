"""Why something cannot be done in a room of either kind."""

from enum import auto

from piggame.web.refusals import Cause


class RoomCause(Cause):
    NO_SUCH_ROOM = auto()
    NO_ROOM_FOR_GAME = auto()
    TOO_MANY_WATCHERS = auto()

    NO_SEAT = auto()
    HOST_ONLY = auto()
    PLAYER_GONE = auto()
    REMOVED = auto()
    HOST_STAYS = auto()

    TOO_SOON_FOR_LINK = auto()
    DEAD_LINK = auto()
    PLAYER_IS_BACK = auto()
    ALREADY_SEATED = auto()
    NOTHING_TO_RECLAIM = auto()
