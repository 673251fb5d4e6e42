"""Takes a browser out of a room as it stands. `past` takes it out of the finished games."""

from datetime import datetime

from msgspec.structs import replace

from rooms.core import membership
from rooms.core.state import R
from rooms.models import Role


def leaving_nameless(room: R, browser: str, now: datetime) -> R:
    """The name goes first, so that neither the news nor a game that this ends can keep it."""
    member = room.record_of(browser)
    if member is None:
        return room
    nameless = replace(membership.named(room, member, ""), barred_name="")
    room = room.with_identity(nameless, now)
    return membership.without(room, nameless, now) if member.is_in else room


def without_trace(room: R, browser: str, now: datetime) -> R:
    if member := room.record_of(browser):
        nobody = replace(member, browser="", former_browsers=(), role=Role.LEFT)
        room = room.with_identity(nobody, now)
    for moved in room.members:
        former = tuple(each for each in moved.former_browsers if each != browser)
        room = room.with_member(moved, former_browsers=former)
    leases = {b: lease for b, lease in room.leases.items() if b != browser}
    return replace(room, leases=leases, news=None)  # which outlasts a member who left a lobby
