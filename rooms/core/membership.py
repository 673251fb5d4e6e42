"""Joining a room, leaving it, and being removed from it."""

from datetime import datetime

from msgspec.structs import replace

from piggame.actions.table import Asker
from piggame.web import names
from rooms.core import presence
from rooms.core.rules import chosen, own
from rooms.core.state import MemberState, R
from rooms.models import Event, Role


def join(asker: Asker[R], name: str) -> R:
    """Someone who has been here before is the same member again."""
    room, browser = asker.state, asker.browser
    member = room.record_of(browser) or MemberState(room.next_number, browser, role=Role.LEFT)
    if not member.is_in:
        member = replace(named(room, member, name), stay=member.stay + 1, is_host=not room.host)
    if room.news and room.news.event is Event.LEFT:  # it may be they who are back
        room = replace(room, news=None)
    room = room.admitting(replace(member, role=Role.PLAYER))
    return presence.seeing(room, browser, asker.now, has_script=None)


def leave(asker: Asker[R]) -> R:
    return without(asker.state, own(asker), asker.now)


def remove(asker: Asker[R], seat: int) -> R:
    unwanted = chosen(asker, seat)
    if unwanted.computer:
        return _parted_from(asker.state, unwanted, Role.LEFT, asker.now)
    room = _parted_from(asker.state, unwanted, Role.REMOVED, asker.now)
    return room.announcing(Event.REMOVED, asker.now, own(asker), unwanted)


def without(room: R, member: MemberState, now: datetime) -> R:
    room = _parted_from(room, member, Role.LEFT, now)
    others = [each for each in room.current if each.browser]
    if not others:
        return replace(room, news=None)
    if not member.is_host:
        return room.announcing(Event.LEFT, now, member)
    heir = next((each for each in others if room.is_present(each, now)), others[0])
    return room.with_member(heir, is_host=True).announcing(Event.HOST_LEFT, now, member, heir)


def named(room: R, member: MemberState, typed: str) -> MemberState:
    """With a typed name, or else a generated one, that nobody else here has."""
    others = room.without_member(member)
    if not typed:
        return replace(member, name="", alias=others.free_alias())
    return replace(member, name=names.distinct(typed, [each.name for each in others.current]))


def _parted_from(room: R, member: MemberState, role: Role, now: datetime) -> R:
    gone = replace(member, role=role, is_host=False, ready=False, at_board=False, link_digest="")
    room = room.with_member(gone).withdrawing(gone, now)
    has_no_past = room.in_lobby and room.finished is None and not member.earlier_wins
    is_spent = member.computer and room.in_lobby and member.player is None  # it never comes back
    is_needless = role is Role.LEFT and (has_no_past or is_spent) and not member.barred_name
    return room.without_member(gone) if is_needless else room
