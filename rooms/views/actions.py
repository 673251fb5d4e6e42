"""What a room's forms can ask for: the field `do` names a service, and a form cleans its input."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from django.forms import Form

from piggame.game.moves import Press
from piggame.game.state import Moment
from piggame.web.forms import MomentForm
from piggame.web.refusals import BadInput, Stale
from piggame.web.requests import cleaned
from rooms import signals, store
from rooms.causes import RoomCause
from rooms.services import leaving, lobby, play, reactions, seat_links, seating, stand_ins
from rooms.state import RoomState
from rooms.views import forms

ACTIONS: dict[str, tuple[type[Form] | None, Callable[..., None]]] = {
    "join": (forms.NameForm, seating.join),
    "rename": (forms.NameForm, seating.rename),
    "stand": (None, seating.stand),
    "add_computer": (forms.ComputerForm, seating.add_computer),
    "ready": (None, partial(lobby.set_ready, ready=True)),
    "unready": (None, partial(lobby.set_ready, ready=False)),
    "set_up": (forms.SetUpForm, lobby.set_up),
    "set_options": (forms.OptionsForm, lobby.set_options),
    "start": (None, lobby.start),
    "rematch": (forms.RematchForm, lobby.rematch),
    "leave": (None, leaving.leave),
    "remove": (forms.SeatForm, leaving.remove),
    "allow_back": (forms.SeatForm, leaving.allow_back),
    "stand_in": (MomentForm, stand_ins.call),
    "take_back": (None, stand_ins.take_back),
    "reclaim": (None, seat_links.reclaim),
    "react": (forms.ReactionForm, reactions.react),
}


def perform(room: RoomState, browser: str, data: Mapping[str, Any]) -> RoomState:
    """Does what the form asks, tells everyone, and returns the room as it then stands."""
    do = data.get("do", "")
    if do in set(Press):
        moved = play.move(room, browser, Press(do), Moment(**cleaned(MomentForm, data)))
        if moved.revision > room.revision:
            signals.announce(moved)
        return moved
    if do not in ACTIONS:
        raise BadInput(RoomCause.NO_SUCH_ACTION)
    form, service = ACTIONS[do]
    fields = cleaned(form, data) if form else {}
    try:
        with store.changing(room.code, browser, room) as change:
            service(change, **fields)
    except Stale:
        return change.room
    return change.result
