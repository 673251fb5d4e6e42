"""A game's refusals, in words."""

from django.utils.translation import gettext_lazy as _

from piggame.display.refusals import register
from piggame.game.causes import GameCause
from piggame.web.forms import NO_FACE

register(
    {
        GameCause.NO_SUCH_GAME: _("There is no game at this address. Old games are cleared away."),
        GameCause.IN_A_ROOM: _("This game is played in a room. Open the room’s link to see it."),
        GameCause.NOT_YOUR_GAME: _(
            "This game belongs to another browser. You can start one of your own."
        ),
        GameCause.OVER: _("The game is already over."),
        GameCause.NOT_OVER: _("Finish this game first."),
        GameCause.NOT_YOUR_TURN: _("It is not your turn."),
        GameCause.STAND_IN_PLAYS: _(
            "Beginner is standing in for you. Take your seat back to play."
        ),
        GameCause.NOTHING_TO_HOLD: _("There is nothing to hold until you have rolled."),
        GameCause.NOTHING_TO_UNDO: _("There is nothing to undo yet."),
        GameCause.FACE_NEEDED: NO_FACE,
        GameCause.SITE_ROLLS: _("Pig rolls the die in this game, and every roll stands."),
        GameCause.NO_COACH: _("Hints and win chances are for games against the computer."),
    }
)
