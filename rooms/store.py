"""Loads rooms, and is the one gate through which a room changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

import msgspec
from django.db import transaction
from django.utils import timezone
from markupsafe import Markup

from piggame import games
from piggame.models import Game
from piggame.narration import isolated
from piggame.refusals import Missing, NotAllowed, Refusal
from piggame.state import GameState
from rooms.live import broadcast
from rooms.models import Presence, Role, Room, Seat
from rooms.state import Lease, RoomState, SeatState


class NoSuchRoom(Missing):
    title = "No such room"

    def __init__(self) -> None:
        super().__init__(
            "No room has that code. Check it with whoever invited you: "
            "a room that nobody uses is cleared away after a while."
        )


def load(code: str) -> RoomState:
    # The revision is read first, so the rest is never older than it says.
    return _state_of(_found(Room.objects.select_related("game").filter(code=code).first()))


def lock(code: str) -> RoomState:
    """The room, held against every other change and move until the transaction ends."""
    room = _found(Room.objects.select_for_update().filter(code=code).first())
    if room.game_id:
        room.game = Game.objects.select_for_update().get(id=room.game_id)
    return _state_of(room)


class Change:
    """One browser's change to a locked room. `room` is how it stood before."""

    def __init__(self, room: RoomState, browser: str) -> None:
        self.room = room
        self.browser = browser
        self.now: datetime = timezone.now()

    def own_seat(self) -> SeatState:
        return self.room.require_seat(self.browser)

    def require_host(self) -> SeatState:
        seat = self.own_seat()
        if seat != self.room.acting_host(self.now):
            raise NotAllowed("Only the host can do that.")
        return seat

    def require_lobby(self) -> None:
        if not self.room.in_lobby:
            raise Refusal("That can only be done in the lobby, between games.")

    def seat(self, seat_id: int) -> SeatState:
        for seat in self.room.seats:
            if seat.id == seat_id:
                return seat
        raise Refusal("That player is no longer in the room.")

    def update_room(self, **fields: object) -> None:
        Room.objects.filter(code=self.room.code).update(**fields)

    def update_seat(self, seat: SeatState, **fields: object) -> None:
        Seat.objects.filter(id=seat.id).update(**fields)

    def update_player(self, game: GameState, index: int, **fields: object) -> None:
        """Changes who controls a player. It restarts the wait for a move that is theirs."""
        players = list(game.players)
        players[index] = msgspec.structs.replace(players[index], **fields)
        moved_at = self.now if index == game.position.to_move else game.moved_at
        games.save(game, msgspec.structs.replace(game, players=tuple(players), moved_at=moved_at))

    def announce(self, sentence: str, *names: str) -> None:
        """Tells the room. Each {} in the sentence takes a name."""
        news = Markup(sentence).format(*(Markup(isolated(name)) for name in names))
        self.update_room(news=str(news), news_at=self.now)


@contextmanager
def changing(code: str, browser: str) -> Iterator[Change]:
    """Locks the room for one change, commits it, and then broadcasts the room."""
    with transaction.atomic():
        change = Change(lock(code), browser)
        yield change
        _raise_revision(change)
        changed = load(code)
        transaction.on_commit(lambda: broadcast.publish_from_thread(changed))


def _raise_revision(change: Change) -> None:
    """A room and its game share one sequence of revisions, and a move raises only the game's.

    Raising the game's here too makes a move that was worked out from the old seats miss its
    compare-and-swap, and be worked out again.
    """
    current = Game.objects.filter(room=change.room.code)
    revision = max([change.room.revision, *current.values_list("revision", flat=True)]) + 1
    current.update(revision=revision)
    change.update_room(revision=revision, changed_at=change.now)


def _found(room: Room | None) -> Room:
    if room is None:
        raise NoSuchRoom
    return room


def _state_of(room: Room) -> RoomState:
    rows = list(Seat.objects.filter(room=room).values(*SeatState.__struct_fields__))
    seats = msgspec.convert(rows, list[SeatState])
    game = games.state_of(room.game) if room.game else None
    return RoomState(
        code=room.code,
        revision=max(room.revision, game.revision if game else 0),
        target=room.target,
        starter_id=room.starter_id,
        in_lobby=room.in_lobby or game is None,
        idle_stand_ins=room.idle_stand_ins,
        reactions=room.reactions,
        news=room.news,
        news_at=room.news_at,
        seats=tuple(seat for seat in seats if seat.role is not Role.REMOVED),
        removed=tuple(seat for seat in seats if seat.role is Role.REMOVED),
        game=game,
        leases=leases_in([room.code]).get(room.code, {}),
    )


def leases_in(codes: list[str]) -> dict[str, dict[str, Lease]]:
    """By room, then by browser."""
    rows = Presence.objects.filter(room__in=codes)
    leases: dict[str, dict[str, Lease]] = {}
    for code, browser, *lease in rows.values_list("room", "browser", *Lease.__struct_fields__):
        leases.setdefault(code, {})[browser] = Lease(*lease)
    return leases
