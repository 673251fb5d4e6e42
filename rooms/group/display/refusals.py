from django.utils.translation import gettext_lazy as _

from piggame.display.refusals import register
from rooms.group.causes import GroupCause
from rooms.group.forms import NO_SUCH_CONTEST, NO_SUCH_NUMBER

register(
    {
        GroupCause.NO_SUCH_GAME: _(
            "No game has that code. Check it against the big screen. Old games are cleared away."
        ),
        GroupCause.NO_SUCH_NUMBER: NO_SUCH_NUMBER,
        GroupCause.HOST_DOES_NOT_PLAY: _("The host does not play. Use another device to join."),
        GroupCause.NOT_JOINED: _("You have not joined this game."),
        GroupCause.REMOVED: _("The host removed you from this game, and can let you back in."),
        GroupCause.LOCKED: _("The door is locked. Ask the host to unlock it."),
        GroupCause.FULL: _("This game is full. Up to %(most)s can play."),
        GroupCause.TOO_FEW: _("At least two players must join first."),
        GroupCause.NOTHING_TO_HOLD: _("There is nothing to hold until the die has been rolled."),
        GroupCause.TOO_LATE: _("Too late! The die came before your Hold."),
        GroupCause.NOT_FINISHED: _("The results are ready when the game is over."),
        GroupCause.NO_DEVICES: _("This class plays without devices. Watch the big screen."),
        GroupCause.NO_SUCH_CONTEST: NO_SUCH_CONTEST,
        GroupCause.TOO_FEW_ENTRIES: _("At least two players must enter a strategy first."),
        GroupCause.ENTRIES_CLOSED: _("The contest is not taking entries now."),
    },
    titles={GroupCause.NO_SUCH_GAME: _("No such game")},
)
