"""Loads and saves a seated room's game and options."""

from collections.abc import Sequence
from typing import Any

import msgspec

from piggame.engine.series import Series
from piggame.game import store as games
from piggame.models import Game, pending, rows
from rooms.core.store import RoomStore, members_in
from rooms.models import Room, RoomType
from rooms.seated.state import SeatedState

_OPTIONS = ("target", "starter_number", "idle_stand_ins", "reactions", "is_slow")


class SeatedStore(RoomStore[SeatedState]):
    """A room's game is written only under the room's lock."""

    room_type = RoomType.SEATED
    state_type = SeatedState
    lock_order = 1
    columns = (*RoomStore.columns, *_OPTIONS, "series")

    def load_own_part(self, row: Room) -> dict[str, Any]:
        stored = rows.find(Game, "id", [row.game_id] if row.game_id else [])
        return _own_part(row, next(iter(stored), None))

    def save_own_part(self, before: SeatedState | None, after: SeatedState) -> None:
        old, new = before.game if before else None, after.game
        if old and new and old.id == new.id:
            games.save(old, new)
        elif old or new:
            if new:
                games.add_in_room(new)
            pending.update(Room, after.code, game_id=new.id if new else None)
            if old and not old.over:  # everyone has left it, and it has their names
                Game.objects.filter(id=old.id).delete()


STORE = SeatedStore()


def at_a_glance(rooms: Sequence[Room]) -> list[SeatedState]:
    """For a list: without presence, news or past. One query, if the rows came with their games."""
    members = members_in([row.code for row in rooms])
    return [
        SeatedState(
            code=row.code,
            changed_at=row.changed_at,
            members=members[row.code],
            **_own_part(row, row.game),
        )
        for row in rooms
    ]


def _own_part(row: Room, game: Game | None) -> dict[str, Any]:
    return {name: getattr(row, name) for name in _OPTIONS} | {
        "game": games.state_of(game) if game else None,
        "in_lobby": row.in_lobby or game is None,
        "series": msgspec.convert(row.series, dict[str, Series]),
    }
