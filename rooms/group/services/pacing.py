"""When the next die comes. A deadline is stored, and any page asks for the die once it is due."""

from datetime import datetime

from msgspec.structs import replace

from piggame.engine.group import GroupPosition
from rooms.group.models import Pace
from rooms.group.state import GroupState


def count_down(group: GroupState, now: datetime) -> GroupState:
    return replace(group, due_at=now + group.wait, step=group.step + 1)


def move_on(group: GroupState, position: GroupPosition, now: datetime) -> GroupState:
    """Ends any countdown. A game that rolls itself begins the next."""
    group = replace(group, position=position, paused=group.paused and not position.is_over)
    if group.pace is Pace.AUTO and not position.is_over:
        return count_down(group, now)
    return replace(group, due_at=None, step=group.step + 1)


def settle(group: GroupState, position: GroupPosition, now: datetime) -> GroupState:
    """Takes a position in which fewer may be standing. The countdown runs on while anyone is."""
    position = position.hold_absent(group.present_seats(now))
    if position.round.is_over and not group.position.round.is_over:
        return move_on(group, position, now)
    return replace(group, position=position)
