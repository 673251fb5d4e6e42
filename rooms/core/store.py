"""Loads and saves a room. Each kind adds its own part."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import datetime
from typing import Any, Generic

import msgspec
from django.utils import timezone
from msgspec.structs import asdict, replace

from piggame.actions.batch import lock_revised
from piggame.actions.columns import changed_columns, columns_of
from piggame.models import pending, rows
from rooms.core import past
from rooms.core.leases import Lease
from rooms.core.state import MemberState, News, Person, R, RoomState
from rooms.models import Event, Member, Presence, Room, RoomType

_MEMBER_FIELDS = MemberState.__struct_fields__


class RoomStore(ABC, Generic[R]):
    room_type: RoomType
    state_type: type[R]
    lock_order: int
    columns: tuple[str, ...] = ("revision", "changed_at", "in_lobby", "next_number")

    @abstractmethod
    def load_own_part(self, row: Room) -> dict[str, Any] | None:
        """The fields that this kind adds to a state."""

    @abstractmethod
    def save_own_part(self, before: R | None, after: R) -> None: ...

    def load(self, code: str) -> R | None:
        while (found := rows.find(Room, "code", [code])) and found[0].kind == self.room_type:
            [row] = found
            own = self.load_own_part(row)
            room = None if own is None else self.state_type(**_core_of(row) | own)
            if revisions([code]).get(code) == row.revision:  # or it changed between the reads
                return room
        return None

    def lock(self, known: Mapping[str, R | None]) -> dict[str, R]:
        return lock_revised(Room, "code", known, self.load)

    def add(self, room: R) -> bool:
        """False if its code is taken."""
        columns = columns_of(room, self.columns) | {"kind": self.room_type}
        if is_new := Room.objects.get_or_create(columns, code=room.code)[1]:
            self.save_own_part(None, room)
            _save_people(replace(room, members=(), leases={}), room)
        return is_new

    def save(self, before: R, after: R) -> R:
        now = timezone.now()
        _save_people(before, after)
        if replace(after, leases=before.leases) != before:
            after = replace(after, changed_at=now)
        elif not _has_an_arrival(before, after, now):
            return after  # nothing that a page shows has changed
        after = replace(after, revision=before.revision + 1)
        self.save_own_part(before, after)
        changes = changed_columns(before, after, self.columns)
        if after.news != before.news:
            changes |= _news_columns(after.news)
        if after.finished and after.finished.id != (before.finished and before.finished.id):
            past.add(after.code, after.finished)
            changes["games_played"] = after.finished.number
        pending.update(Room, after.code, **changes)
        return after


def revisions(codes: list[str]) -> dict[str, int]:
    return dict(rows.values(Room, ("code", "revision"), "code", codes))


def leases_in(codes: list[str]) -> dict[str, dict[str, Lease]]:
    leases: dict[str, dict[str, Lease]] = {code: {} for code in codes}
    for row in rows.find(Presence, "room_id", codes):
        leases[row.room_id][row.browser] = Lease(row.seen_at, row.until, row.has_script)
    return leases


def members_in(codes: list[str]) -> dict[str, tuple[MemberState, ...]]:
    members: dict[str, tuple[MemberState, ...]] = dict.fromkeys(codes, ())
    for row in rows.find(Member, "room_id", codes):
        members[row.room_id] += (msgspec.convert(row, MemberState, from_attributes=True),)
    return members


def _core_of(row: Room) -> dict[str, Any]:
    about = msgspec.convert(row.news_about, tuple[Person, ...])
    return {name: getattr(row, name) for name in RoomStore.columns} | {
        "code": row.code,
        "members": members_in([row.code])[row.code],
        "leases": leases_in([row.code])[row.code],
        "news": News(Event(row.news), about, row.news_at) if row.news else None,
        "finished": past.game(row.code, row.games_played) if row.games_played else None,
        "wins": past.wins(row.code) if row.games_played else {},
    }


def _has_an_arrival(before: RoomState, after: RoomState, now: datetime) -> bool:
    changed = (b for b, lease in after.leases.items() if lease != before.leases.get(b))
    here = (b for b in changed if after.leases[b].holds(now))
    return any(b not in before.leases or not before.leases[b].holds(now) for b in here)


def _news_columns(news: News | None) -> dict[str, object]:
    if news is None:
        return {"news": "", "news_about": []}
    return {"news": news.event, "news_about": msgspec.to_builtins(news.about), "news_at": news.at}


def _save_people(before: RoomState, after: RoomState) -> None:
    if after.members != before.members:
        _save_members(after.code, before.members, after.members)
    if after.leases != before.leases:
        _save_leases(after.code, before.leases, after.leases)


def _save_members(
    code: str, before: tuple[MemberState, ...], after: tuple[MemberState, ...]
) -> None:
    stored = {member.number: member for member in before}
    if gone := stored.keys() - {member.number for member in after}:
        Member.objects.filter(room=code, number__in=gone).delete()
    # Those who give up a browser come first, since no two may have the same one.
    for member in sorted(set(after).difference(before), key=lambda each: bool(each.browser)):
        if member.number in stored:
            changes = changed_columns(stored[member.number], member, _MEMBER_FIELDS)
            rows.update(Member, {"room_id": code, "number": member.number}, **changes)
        else:
            Member.objects.create(room_id=code, **columns_of(member, _MEMBER_FIELDS))


def _save_leases(code: str, before: Mapping[str, Lease], after: Mapping[str, Lease]) -> None:
    if gone := before.keys() - after.keys():
        Presence.objects.filter(room=code, browser__in=gone).delete()
    for browser, lease in after.items():
        where, columns = {"room_id": code, "browser": browser}, asdict(lease)
        if lease != before.get(browser) and not rows.update(Presence, where, **columns):
            rows.insert(Presence(**where, **columns))
