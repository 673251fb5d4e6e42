"""What is folded away in a room: the next game's set-up, hosting, and one's own seat.

These are plain facts that seldom change, so each set is drawn once and kept.
"""

from collections.abc import Hashable
from typing import NamedTuple, Self

from django.utils.translation import get_language
from markupsafe import Markup

from piggame.display.board.fragments import LONGEST_KEPT_NAME, filled
from piggame.display.html import isolated
from piggame.display.opponents import opponent_name
from piggame.engine.opponents import BEGINNER, OPPONENTS
from piggame.engine.rules import TARGETS
from rooms.core.state import MemberState
from rooms.seated.display.names import names_in
from rooms.seated.rules import Guest

_TARGET_OPTIONS = tuple((target, target) for target in TARGETS)
_COMPUTERS = sorted(OPPONENTS, key=lambda key: key != BEGINNER.key)  # the default first


class SetUp(NamedTuple):
    target: int
    starter: int | None
    players: tuple[tuple[int, str], ...]  # members' numbers and names
    addable: tuple[tuple[str, str], ...]  # opponents' keys and names
    targets: tuple[tuple[int, int], ...] = _TARGET_OPTIONS

    @classmethod
    def of(cls, asker: Guest) -> Self:
        names = names_in(asker.state)
        room, players, starter = asker.state, asker.state.players, asker.state.starter
        return cls(
            target=room.target,
            starter=starter.number if starter else None,
            players=tuple((seat.number, isolated(names[seat.number])) for seat in players),
            addable=tuple(
                (key, opponent_name(key))
                for key in _COMPUTERS
                if asker.may("add_computer", opponent=key)
            ),
        )


class Other(NamedTuple):
    number: int
    membership: str
    name: str
    can_link: bool
    can_remove: bool
    was_removed: bool


class Hosting(NamedTuple):
    code: str
    idle_stand_ins: bool
    reactions: bool
    is_slow: bool
    guests: tuple[Other, ...]  # those about whom something can be done

    @classmethod
    def of(cls, asker: Guest) -> Self:
        room, names = asker.state, names_in(asker.state)
        others = (
            Other(
                each.number,
                each.membership,
                names[each.number],
                can_link=asker.may("make_link", seat=each.number),
                can_remove=asker.may("remove", seat=each.number),
                was_removed=not each.plays,
            )
            for each in (*room.players, *room.removed)
            if each.browser != asker.browser
        )
        guests = tuple(o for o in others if o.can_link or o.can_remove or o.was_removed)
        return cls(room.code, room.idle_stand_ins, room.reactions, room.is_slow, guests)


class OwnSeat(NamedTuple):
    code: str
    number: int
    name: str
    can_rename: bool
    can_stand: bool
    can_sit: bool
    is_in_play: bool

    @classmethod
    def of(cls, asker: Guest, own: MemberState) -> Self:
        return cls(
            code=asker.state.code,
            number=own.number,
            name=own.name,
            can_rename=asker.may("rename"),
            can_stand=asker.may("stand"),
            can_sit=asker.may("join"),
            is_in_play=own.plays and asker.state.running_game is not None,
        )


def set_up(asker: Guest, stamp: Markup) -> Markup:
    return _draw("set_up", SetUp.of(asker), stamp) if asker.may("set_up") else Markup()


def for_seat(asker: Guest, stamp: Markup, refused_name: str | None = None) -> Markup:
    """In a fold of the lobby, and beside the board during a game."""
    member = asker.state.member_of(asker.browser)
    if member is None:
        return Markup()
    own = OwnSeat.of(asker, member)
    if refused_name is not None:
        own = own._replace(name=refused_name[:LONGEST_KEPT_NAME])
    hosts = asker.may("set_options")
    hosting = _draw("hosting", Hosting.of(asker), stamp) if hosts else Markup()
    return hosting + _draw("own_seat", own, stamp)


def _draw(macro: str, facts: Hashable, stamp: Markup) -> Markup:
    return filled(get_language(), "rooms/options.html", macro, facts, stamp=stamp)
