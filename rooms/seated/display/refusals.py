"""A seated room's refusals, in words."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, ngettext_lazy

from piggame.display.opponents import opponent_name
from piggame.display.refusals import register
from rooms.seated.causes import SeatedCause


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
        SeatedCause.NOT_PLAYING: _("Take a seat first."),
        SeatedCause.LOBBY_ONLY: _("That can only be done between games."),
        SeatedCause.FULL: _("This room is full: all %(seats)s seats are taken."),
        SeatedCause.GAME_RUNNING: _("You can take a free seat when this game ends."),
        SeatedCause.ONLY_HOST_STANDS: _(
            "Only the host can stay without a seat. You can leave and watch."
        ),
        SeatedCause.STARTER_NOT_PLAYING: _("Only someone with a seat can start."),
        SeatedCause.TOO_FEW_PLAYERS: ngettext_lazy(
            "Waiting for %(missing)s more player to join.",
            "Waiting for %(missing)s more players to join.",
            "missing",
        ),
        SeatedCause.TOO_MANY_FOR_COMPUTER: _TooManyForComputer(),
        SeatedCause.NOT_ALL_READY: _("Everyone must press Ready to play first."),
        SeatedCause.TOO_SOON_TO_REMOVE: ngettext_lazy(
            "During a game, a player can only be removed after %(seconds)s second away.",
            "During a game, a player can only be removed after %(seconds)s seconds away.",
            "seconds",
        ),
        SeatedCause.WITHIN_WEEK: _(
            "Take your time is on, so a seat is kept until its player has been gone for a week."
        ),
        SeatedCause.TOO_SOON_FOR_STAND_IN: _(
            "Give them a little longer before Beginner stands in."
        ),
        SeatedCause.REACTIONS_OFF: _("The host has turned reactions off."),
    }
)
