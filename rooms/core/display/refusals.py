"""A room's refusals, in words."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from piggame.display.refusals import register
from rooms.core.causes import RoomCause

register(
    {
        RoomCause.NO_SUCH_ROOM: _(
            "No room has that code. Check it with whoever invited you. Old rooms are cleared away."
        ),
        RoomCause.NO_ROOM_FOR_GAME: _("Only those who were in this game’s room can go back to it."),
        RoomCause.TOO_MANY_WATCHERS: ngettext_lazy(
            "%(most)s person is already watching, so this page is not live.",
            "%(most)s people are already watching, so this page is not live.",
            "most",
        ),
        RoomCause.NO_SEAT: _("You have no seat in this room."),
        RoomCause.HOST_ONLY: _("Only the host can do that."),
        RoomCause.PLAYER_GONE: _("That player is no longer in the room."),
        RoomCause.REMOVED: _("The host removed you from this room, and can let you back in."),
        RoomCause.HOST_STAYS: _("The host cannot be removed."),
        RoomCause.TOO_SOON_FOR_LINK: ngettext_lazy(
            "You can only make a link for a guest who has been away %(seconds)s second.",
            "You can only make a link for a guest who has been away %(seconds)s seconds.",
            "seconds",
        ),
        RoomCause.DEAD_LINK: _(
            "A seat link works once, and only for a few minutes. Ask for a new one."
        ),
        RoomCause.PLAYER_IS_BACK: _(
            "That player is back in the room. Ask them for a link of their own."
        ),
        RoomCause.ALREADY_SEATED: _(
            "This browser already has a seat in the room. Use another device."
        ),
        RoomCause.NOTHING_TO_RECLAIM: _("This browser has no seat to take back."),
    },
    titles={
        RoomCause.NO_SUCH_ROOM: _("No such room"),
        RoomCause.DEAD_LINK: _("This seat link no longer works"),
    },
)
