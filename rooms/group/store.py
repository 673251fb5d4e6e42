"""Loads group games, and is the one gate through which one changes."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

import msgspec
from django.db import connection, transaction
from django.utils import timezone

from piggame.engine.group import GroupPosition, Round
from piggame.web.refusals import Missing, Refusal
from rooms import signals
from rooms.group.batching import Batcher
from rooms.group.causes import GroupCause
from rooms.group.models import Group, Member, Naming, Pace
from rooms.group.state import GroupState, MemberState
from rooms.models import Room
from rooms.store import leases_in

Edit = Callable[[GroupState, datetime], GroupState]


def load(code: str, *, lock: bool = False) -> GroupState:
    rooms = Room.objects.select_for_update(no_key=True) if lock else Room.objects.all()
    # The revision is read first, so the rest is never older than it says.
    revisions = list(rooms.filter(code=code).values_list("revision", flat=True))
    found = list(Group.objects.filter(room=code)) if revisions else []
    if not found:
        raise Missing(GroupCause.NO_SUCH_GAME)
    row = found[0]
    members = Member.objects.filter(group=row).values_list(*MemberState.__struct_fields__)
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
        position=position_of(row),
        paused=row.paused,
        due_at=row.due_at,
        step=row.step,
        members=tuple(MemberState(*member) for member in members),
        leases=leases_in(code),
    )


def position_of(row: Group) -> GroupPosition:
    rounds = msgspec.convert(row.rounds, tuple[Round, ...], str_keys=True)
    return GroupPosition(row.length, rounds, row.stopped)


@transaction.atomic
def delete(code: str) -> None:
    """Locks the room first, as a change does. A cascade reaches it last, and could deadlock."""
    if room := Room.objects.select_for_update().filter(code=code).first():
        room.delete()


def commit(code: str, edit: Edit) -> GroupState:
    """Makes one edit, for the caller to broadcast. Others may be committed along with it."""
    if not connection.in_atomic_block:
        # Back to its pool, if it has one: the thread whose turn it is may be waiting for it.
        connection.close_if_unusable_or_obsolete()
    return _batcher.run(code, edit)


def commit_and_announce(code: str, edit: Edit) -> GroupState:
    after = commit(code, edit)
    signals.announce(after)
    return after


def _commit_together(code: str, edits: list[Edit]) -> list[GroupState | Refusal]:
    """Makes edits in order, under the room's lock.

    By compare-and-swap, forty Holds would keep overtaking each other. With a transaction each, the
    last of them could wait on the lock for longer than PostgreSQL is given to answer.
    """
    refusals: dict[int, Refusal] = {}
    with transaction.atomic():
        before = after = load(code, lock=True)
        now = timezone.now()
        for index, edit in enumerate(edits):
            try:
                after = edit(after, now)
            except Refusal as refusal:
                refusals[index] = refusal
        if after != before:
            after = msgspec.structs.replace(after, revision=before.revision + 1)
            _write_group(before, after)
            _write_members(before, after)
            Room.objects.filter(code=code).update(revision=after.revision, changed_at=now)
    return [refusals.get(index, after) for index in range(len(edits))]


_batcher: Batcher[Edit, GroupState] = Batcher(_commit_together)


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
    stored, kept = set(before.members), set(after.members)
    if outdated := [member.seat for member in stored - kept]:
        Member.objects.filter(group=after.code, seat__in=outdated).delete()
    Member.objects.bulk_create(
        Member(group_id=after.code, **msgspec.structs.asdict(member)) for member in kept - stored
    )
