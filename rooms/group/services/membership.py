"""Joining a class, and leaving or being removed from it."""

import secrets
from datetime import datetime

from msgspec.structs import replace

from piggame.engine.group import MAX_IN_GROUP
from piggame.web import names
from piggame.web.refusals import Refusal
from rooms.group.causes import GroupCause
from rooms.group.models import Naming
from rooms.group.services import pacing, visits
from rooms.group.state import ALIASES, GroupState, MemberState
from rooms.models import Presence


def join(group: GroupState, now: datetime, browser: str, name: str) -> GroupState:
    if group.member(browser):
        return group  # a second tap
    seat = group.seats_given
    if name and group.naming is Naming.TYPED:
        taken = [member.name for member in group.members if member.name]
        member = MemberState(seat, browser, names.distinct(name, taken), alias=None)
    else:
        member = MemberState(seat, browser, "", _free_alias(group))
    joined = replace(group, members=(*group.members, member), seats_given=seat + 1)
    return visits.see(_admitted(joined, seat), browser, has_script=False)


def leave(group: GroupState, now: datetime, browser: str) -> GroupState:
    player = group.player(browser)
    return erase(group, now, browser) if player else group


def erase(group: GroupState, now: datetime, browser: str) -> GroupState:
    """Leaves no trace of a browser, even of one that was removed."""
    member = group.member(browser)
    if member is None:
        return group
    others = tuple(other for other in group.members if other != member)
    # One who is only removed keeps their lease: an open socket renews one, but never makes one.
    Presence.objects.filter(room=group.code, browser=browser).delete()
    leases = {each: lease for each, lease in group.leases.items() if each != browser}
    return _withdrawn(replace(group, members=others, leases=leases), member, now)


def rename(group: GroupState, now: datetime, seat: int) -> GroupState:
    """Swaps a typed name for a generated one. The typed one is not kept."""
    member = _at(group, seat)
    if member is None or member.alias is not None:
        return group
    return _with(group, replace(member, name="", alias=_free_alias(group)))


def remove(group: GroupState, now: datetime, seat: int) -> GroupState:
    member = _at(group, seat)
    if member is None or member.removed:
        return group
    return _withdrawn(_with(group, replace(member, removed=True)), member, now)


def allow_back(group: GroupState, now: datetime, seat: int) -> GroupState:
    member = _at(group, seat)
    if member is None or not member.removed:
        return group
    if group.is_full:
        raise Refusal(GroupCause.FULL, most=MAX_IN_GROUP)
    if member.alias is not None and member.alias in {player.alias for player in group.players}:
        member = replace(member, alias=_free_alias(group))
    return _admitted(_with(group, replace(member, removed=False)), seat)


def _at(group: GroupState, seat: int) -> MemberState | None:
    return next((member for member in group.members if member.seat == seat), None)


def _with(group: GroupState, changed: MemberState) -> GroupState:
    members = (changed if member.seat == changed.seat else member for member in group.members)
    return replace(group, members=tuple(members))


def _admitted(group: GroupState, seat: int) -> GroupState:
    return replace(group, position=group.position.admit(seat))


def _withdrawn(group: GroupState, member: MemberState, now: datetime) -> GroupState:
    position = group.position.without(member.seat)
    if group.is_running and not group.players and not position.is_over:
        return pacing.move_on(group, position.stop(), now)
    return pacing.settle(group, position, now)


def _free_alias(group: GroupState) -> int:
    """A removed player's is given again only when there is no other."""
    free = set(range(ALIASES)) - {player.alias for player in group.players}
    unused = free - {member.alias for member in group.members}
    return secrets.choice(list(unused or free))
