"""Loads group games, and is the one gate through which one changes."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

from piggame.engine.group import GroupPosition, Round
from piggame.web.refusals import Missing
from rooms import signals
from rooms.group.models import Group, Member, Naming, Pace
from rooms.group.refusals import GroupCause
from rooms.group.state import GroupState, MemberState
from rooms.models import Room
from rooms.services import presence

Change = Callable[[GroupState, datetime], GroupState]


def load(code: str, *, lock: bool = False) -> GroupState:
    rooms = Room.objects.select_for_update(no_key=True) if lock else Room.objects.all()
    # The revision is read first, so the rest is never older than it says.
    revisions = list(rooms.filter(code=code).values_list("revision", flat=True))
    found = list(Group.objects.filter(room=code)) if revisions else []
    if not found:
        raise Missing(GroupCause.NO_SUCH_GAME)
    row = found[0]
    members = Member.objects.filter(group=row).values_list(*MemberState.__struct_fields__)
    rounds = msgspec.convert(row.rounds, tuple[Round, ...], str_keys=True)
    return GroupState(
        code=code,
        revision=revisions[0],
        host=row.host,
        naming=Naming(row.naming),
        pace=Pace(row.pace),
        locked=row.locked,
        seats_given=row.seats_given,
        in_lobby=row.in_lobby,
        game=row.game,
        secret=row.secret,
        position=GroupPosition(row.length, rounds, row.stopped),
        paused=row.paused,
        due_at=row.due_at,
        step=row.step,
        members=tuple(MemberState(*member) for member in members),
        leases=presence.leases_in([code]).get(code, {}),
    )


def commit(code: str, change: Change) -> GroupState:
    """Makes one change, for the caller to broadcast.

    Changes queue for the room's lock. By compare-and-swap, forty Holds would keep overtaking each
    other, and the roll could overtake them all.
    """
    with transaction.atomic():
        before = load(code, lock=True)
        now = timezone.now()
        after = change(before, now)
        if after == before:
            return before
        _write_group(before, after)
        _write_members(before, after)
        Room.objects.filter(code=code).update(revision=before.revision + 1, changed_at=now)
    return msgspec.structs.replace(after, revision=before.revision + 1)


def commit_and_announce(code: str, change: Change) -> GroupState:
    after = commit(code, change)
    signals.announce(after)
    return after


def _write_group(before: GroupState, after: GroupState) -> None:
    stored = _columns(before)
    if changed := {name: value for name, value in _columns(after).items() if value != stored[name]}:
        Group.objects.filter(room=before.code).update(**changed)


def _columns(group: GroupState) -> dict[str, Any]:
    return {
        "locked": group.locked,
        "seats_given": group.seats_given,
        "in_lobby": group.in_lobby,
        "game": group.game,
        "secret": group.secret,
        "rounds": msgspec.to_builtins(group.position.rounds, str_keys=True),
        "stopped": group.position.stopped,
        "paused": group.paused,
        "due_at": group.due_at,
        "step": group.step,
    }


def _write_members(before: GroupState, after: GroupState) -> None:
    stored = {member.seat: member for member in before.members}
    for member in after.members:
        if stored.pop(member.seat, None) != member:
            fields = msgspec.structs.asdict(member)
            Member.objects.update_or_create(fields, group_id=after.code, seat=member.seat)
    if stored:
        Member.objects.filter(group=after.code, seat__in=list(stored)).delete()
