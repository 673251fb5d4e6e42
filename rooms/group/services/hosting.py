"""Opening a group game, and what its host does to it as a whole."""

import secrets
from datetime import datetime

from django.db import transaction
from msgspec.structs import replace

from piggame.engine import dice
from piggame.engine.group import GroupPosition
from rooms import codes
from rooms.group.models import Group
from rooms.group.services import pacing
from rooms.group.state import GroupState
from rooms.models import Kind, Room


@transaction.atomic
def create(host: str, page: str, rounds: int, names: str, pace: str) -> str:
    """Returns the game's code. A second tap on the same page finds the game that the first made."""
    code = codes.code_for(host, page, rounds, names, pace)
    room, is_new = Room.objects.get_or_create(code=code, defaults={"kind": Kind.GROUP})
    if is_new:
        Group.objects.create(
            room=room, host=host, length=rounds, naming=names, pace=pace, game=_new_game()
        )
    return code


def start(group: GroupState, now: datetime) -> GroupState:
    members = tuple(replace(member, late_at=None) for member in group.members)
    fresh = replace(
        group, in_lobby=False, game=_new_game(), secret=dice.new_secret(), members=members
    )
    return pacing.move_on(fresh, GroupPosition(group.position.length).begin_round(group.seats), now)


def pause(group: GroupState, now: datetime) -> GroupState:
    return replace(group, paused=True, step=group.step + 1)


def resume(group: GroupState, now: datetime) -> GroupState:
    """A countdown that was running begins again."""
    resumed = replace(group, paused=False, step=group.step + 1)
    return pacing.count_down(resumed, now) if group.due_at else resumed


def end(group: GroupState, now: datetime) -> GroupState:
    return pacing.move_on(group, group.position.stop(), now)


def play_again(group: GroupState, now: datetime) -> GroupState:
    return replace(group, in_lobby=True, game=_new_game())


def lock(group: GroupState, now: datetime) -> GroupState:
    return replace(group, locked=True)


def unlock(group: GroupState, now: datetime) -> GroupState:
    return replace(group, locked=False)


def _new_game() -> str:
    return secrets.token_hex(8)
