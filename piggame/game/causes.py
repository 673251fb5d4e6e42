"""Why something cannot be done in a game."""

from enum import auto

from piggame.web.refusals import Cause


class GameCause(Cause):
    NO_SUCH_GAME = auto()
    IN_A_ROOM = auto()
    NOT_YOUR_GAME = auto()
    OVER = auto()
    NOT_OVER = auto()
    NOT_YOUR_TURN = auto()
    STAND_IN_PLAYS = auto()
    NOTHING_TO_HOLD = auto()
    NOTHING_TO_UNDO = auto()
    FACE_NEEDED = auto()
    SITE_ROLLS = auto()
    NO_COACH = auto()
