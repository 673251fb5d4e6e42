"""A room's refusals, in words."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, ngettext_lazy

from piggame.display.opponents import opponent_name
from piggame.display.refusals import register
from rooms.causes import RoomCause


class _TooManyForComputer:
    """The refusal has the opponent's key, and the sentence needs its name."""

    def __mod__(self, values: Mapping[str, Any]) -> str:
        return ngettext(
            "%(name)s only plays games of %(most)s player.",
            "%(name)s only plays games of %(most)s players.",
            values["most"],
        ) % {"name": opponent_name(values["opponent"]), "most": values["most"]}


register(
    {
        RoomCause.NO_SUCH_ROOM: _(
            "No room has that code. Check it with whoever invited you. Old rooms are cleared away."
        ),
        RoomCause.NO_SUCH_ACTION: _("That is not something you can do in a room."),
        RoomCause.NO_ROOM_FOR_GAME: _(
            "Only those with a seat in this game’s room can go back to it."
        ),
        RoomCause.TOO_MANY_WATCHERS: ngettext_lazy(
            "%(most)s person is already watching, so this page is not live.",
            "%(most)s people are already watching, so this page is not live.",
            "most",
        ),
        RoomCause.NO_SEAT: _("You have no seat in this room."),
        RoomCause.NOT_PLAYING: _("Take a seat first."),
        RoomCause.HOST_ONLY: _("Only the host can do that."),
        RoomCause.LOBBY_ONLY: _("That can only be done between games."),
        RoomCause.PLAYER_GONE: _("That player is no longer in the room."),
        RoomCause.REMOVED: _("The host removed you from this room, and can let you back in."),
        RoomCause.FULL: _("This room is full: all %(seats)s seats are taken."),
        RoomCause.GAME_RUNNING: _("You can take a free seat when this game ends."),
        RoomCause.ONLY_HOST_STANDS: _(
            "Only the host can stay without a seat. You can leave and watch."
        ),
        RoomCause.STARTER_NOT_PLAYING: _("Only someone with a seat can start."),
        RoomCause.TOO_FEW_PLAYERS: ngettext_lazy(
            "Waiting for %(missing)s more player to join.",
            "Waiting for %(missing)s more players to join.",
            "missing",
        ),
        RoomCause.TOO_MANY_FOR_COMPUTER: _TooManyForComputer(),
        RoomCause.NOT_ALL_READY: _("Everyone must press Ready to play first."),
        RoomCause.HOST_STAYS: _("The host cannot be removed."),
        RoomCause.TOO_SOON_TO_REMOVE: ngettext_lazy(
            "During a game, a player can only be removed after %(seconds)s second away.",
            "During a game, a player can only be removed after %(seconds)s seconds away.",
            "seconds",
        ),
        RoomCause.TOO_SOON_FOR_STAND_IN: _("Give them a little longer before Beginner stands in."),
        RoomCause.REACTIONS_OFF: _("The host has turned reactions off."),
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
