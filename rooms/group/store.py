"""Loads and saves a class's game and options."""

from typing import Any

import msgspec

from piggame.actions.columns import changed_columns, columns_of
from piggame.engine.group import GroupPosition
from piggame.models import pending
from rooms.core.state import RoomState
from rooms.core.store import RoomStore
from rooms.group.models import Group
from rooms.group.state import GroupState
from rooms.models import Room, RoomType

_CLASS_TYPES = {
    field.name: field.type
    for field in msgspec.structs.fields(GroupState)
    if field.name not in {*RoomState.__struct_fields__, "position"}
}
_OF_THE_CLASS = tuple(_CLASS_TYPES)
_OF_THE_POSITION = ("length", "rounds", "stopped")


class GroupStore(RoomStore[GroupState]):
    room_type = RoomType.GROUP
    state_type = GroupState
    lock_order = 2

    def load_own_part(self, row: Room) -> dict[str, Any] | None:
        stored = Group.objects.filter(room=row).values(*_OF_THE_CLASS, *_OF_THE_POSITION).first()
        if stored is None:
            return None
        fields: dict[str, Any] = dict(stored)
        position = {name: fields.pop(name) for name in _OF_THE_POSITION}
        return {
            name: msgspec.convert(value, _CLASS_TYPES[name], str_keys=True)
            for name, value in fields.items()
        } | {"position": msgspec.convert(position, GroupPosition, str_keys=True)}

    def save_own_part(self, before: GroupState | None, after: GroupState) -> None:
        if before is None:
            columns = columns_of(after, _OF_THE_CLASS) | columns_of(
                after.position, _OF_THE_POSITION
            )
            Group.objects.create(room_id=after.code, **columns)
            return
        changes = changed_columns(before, after, _OF_THE_CLASS)
        changes |= changed_columns(before.position, after.position, _OF_THE_POSITION)
        if changes:
            pending.update(Group, after.code, **changes)


STORE = GroupStore()
