"""Loads and saves a seated room's game and options."""

from typing import Any

from piggame.game import store as games
from piggame.models import Game, rows
from rooms.core.store import RoomStore
from rooms.models import Room, RoomType
from rooms.seated.state import SeatedState

_OPTIONS = ("target", "starter_number", "idle_stand_ins", "reactions")


class SeatedStore(RoomStore[SeatedState]):
    """A room's game is written only under the room's lock."""

    room_type = RoomType.SEATED
    state_type = SeatedState
    lock_order = 1
    columns = (*RoomStore.columns, *_OPTIONS)

    def load_own_part(self, row: Room) -> dict[str, Any]:
        stored = Game.objects.filter(id=row.game_id).first() if row.game_id else None
        game = games.state_of(stored) if stored else None
        options = {name: getattr(row, name) for name in _OPTIONS}
        return options | {"game": game, "in_lobby": row.in_lobby or game is None}

    def save_own_part(self, before: SeatedState | None, after: SeatedState) -> None:
        old, new = before.game if before else None, after.game
        if old and new and old.id == new.id:
            games.save(old, new)
        elif old or new:
            rows.update(Room, {"code": after.code}, game_id=games.add(new).id if new else None)
            if old and not old.over:  # everyone has left it, and it has their names
                Game.objects.filter(id=old.id).delete()


STORE = SeatedStore()
