"""What is folded away in a room: the next game's set-up, hosting, and one's own seat.

These are plain facts that seldom change, so each set is drawn once and kept.
"""

from collections.abc import Hashable
from typing import NamedTuple, Self

from django.utils.translation import get_language
from markupsafe import Markup

from piggame.display.board.fragments import fragment
from piggame.display.html import isolated
from piggame.display.opponents import opponent_name
from piggame.engine.opponents import OPPONENTS
from piggame.engine.rules import TARGETS
from rooms.display.names import names_in
from rooms.services.permissions import Permissions
from rooms.state import SeatState

_TOKEN = Markup("<!--token-->")  # where a kept piece takes the page's CSRF field
_TARGET_OPTIONS = tuple((target, target) for target in TARGETS)
_LONGEST_KEPT = 500  # of a name that was refused


class SetUp(NamedTuple):
    target: int
    starter: int | None
    players: tuple[tuple[int, str], ...]  # seat ids and names
    computers: int  # that are seated
    addable: tuple[tuple[str, str], ...]  # opponents' keys and names
    targets: tuple[tuple[int, int], ...] = _TARGET_OPTIONS

    @classmethod
    def of(cls, may: Permissions) -> Self:
        names = names_in(may.room)
        room, players, starter = may.room, may.room.players, may.room.starter
        return cls(
            target=room.target,
            starter=starter.id if starter else None,
            players=tuple((seat.id, isolated(names[seat.id])) for seat in players),
            computers=sum(bool(seat.computer) for seat in players),
            addable=tuple(
                (key, opponent_name(key)) for key in OPPONENTS if not may.why_not_add_computer(key)
            ),
        )


class Guest(NamedTuple):
    id: int
    name: str
    can_link: bool = False
    can_remove: bool = False
    was_removed: bool = False


class Hosting(NamedTuple):
    code: str
    idle_stand_ins: bool
    reactions: bool
    guests: tuple[Guest, ...]  # those about whom something can be done

    @classmethod
    def of(cls, may: Permissions) -> Self:
        names = names_in(may.room)
        room = may.room
        seated = (
            Guest(s.id, names[s.id], not may.why_not_make_link(s), not may.why_not_remove(s))
            for s in room.players
            if s != may.own
        )
        guests = (
            *(guest for guest in seated if guest.can_link or guest.can_remove),
            *(Guest(seat.id, names[seat.id], was_removed=True) for seat in room.removed),
        )
        return cls(room.code, room.idle_stand_ins, room.reactions, guests)


class OwnSeat(NamedTuple):
    code: str
    id: int
    name: str
    can_rename: bool
    can_stand: bool
    can_sit: bool
    is_in_play: bool

    @classmethod
    def of(cls, may: Permissions, own: SeatState) -> Self:
        return cls(
            code=may.room.code,
            id=own.id,
            name=own.name,
            can_rename=not may.why_not_rename(),
            can_stand=not may.why_not_stand(),
            can_sit=not may.why_not_join(),
            is_in_play=own.sits and may.room.running_game is not None,
        )


def set_up(may: Permissions, csrf_input: str) -> Markup:
    return Markup() if may.why_not_set_up() else _draw("set_up", SetUp.of(may), csrf_input)


def for_seat(may: Permissions, csrf_input: str, refused_name: str | None = None) -> Markup:
    """In a fold of the lobby, and beside the board during a game."""
    if may.own is None:
        return Markup()
    own = OwnSeat.of(may, may.own)
    if refused_name is not None:
        own = own._replace(name=refused_name[:_LONGEST_KEPT])
    hosting = Markup() if may.why_not_host() else _draw("hosting", Hosting.of(may), csrf_input)
    return hosting + _draw("own_seat", own, csrf_input)


def _draw(macro: str, facts: Hashable, csrf_input: str) -> Markup:
    kept = fragment(get_language(), "rooms/options.html", macro, facts, _TOKEN)
    return kept.replace(_TOKEN, csrf_input)
