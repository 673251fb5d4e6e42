"""Loads rooms, and is the one gate through which a room changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

import msgspec
from django.db import transaction
from django.utils import timezone
from markupsafe import Markup

from piggame.display.html import isolated
from piggame.game import rows
from piggame.game import store as game_store
from piggame.game.state import GameState
from piggame.models import Game
from piggame.web.refusals import Missing, NotAllowed, Refusal
from rooms import signals
from rooms.leases import Lease
from rooms.models import Kind, Presence, Role, Room, Seat
from rooms.state import RoomState, SeatState


class NoSuchRoom(Missing):
    title = "No such room"

    def __init__(self) -> None:
        super().__init__(
            "No room has that code. Check it with whoever invited you: "
            "a room that nobody uses is cleared away after a while."
        )


def load(code: str) -> RoomState:
    # The game has the revision. It is read first, so the rest is never older than that says.
    game = next(iter(rows.find(Game, "room", code)), None)
    room = _room(code)
    if room.game_id != (game.id if game else None):
        return load(code)  # a game began between the two reads
    return _state_of(room, game_store.state_of(game) if game else None)


def lock(code: str) -> RoomState:
    """The room, held against every other change and move until the transaction ends."""
    room = _room(code, lock=True)
    return _state_of(room, game_store.load(room.game_id, lock=True) if room.game_id else None)


class Change:
    """One browser's change to a locked room. `room` is how it stood before."""

    result: RoomState  # how it stands afterwards

    def __init__(self, room: RoomState, browser: str) -> None:
        self.room = room
        self.browser = browser
        self.now: datetime = timezone.now()
        self.is_activity = True  # which puts off pruning, and restarts a still lobby's wait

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
        rows.update(Room, {"code": self.room.code}, **fields)

    def update_seat(self, seat: SeatState, **fields: object) -> None:
        rows.update(Seat, {"id": seat.id}, **fields)

    def update_player(self, game: GameState, index: int, **fields: object) -> None:
        """Changes who controls a player. It restarts the wait for a move that is theirs."""
        players = list(game.players)
        players[index] = msgspec.structs.replace(players[index], **fields)
        moved_at = self.now if index == game.position.to_move else game.moved_at
        game_store.save(
            game, msgspec.structs.replace(game, players=tuple(players), moved_at=moved_at)
        )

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
        change.result = load(code)
        signals.announce(change.result)


def _raise_revision(change: Change) -> None:
    """A room and its game share one sequence of revisions, and a move raises only the game's.

    Raising the game's here too makes a move that was worked out from the old seats miss its
    compare-and-swap, and be worked out again. That goes for a game that the room has just let go.
    """
    current = rows.find(Game, "room", change.room.code)
    revision = max([change.room.revision, *(game.revision for game in current)]) + 1
    former = {change.room.game.id} if change.room.game else set()
    for game_id in former.union(game.id for game in current):
        rows.update(Game, {"id": game_id}, revision=revision)
    changed_at = change.now if change.is_activity else change.room.changed_at
    change.update_room(revision=revision, changed_at=changed_at)


def _room(code: str, *, lock: bool = False) -> Room:
    found = rows.find(Room, "code", code, lock=lock)
    if found and found[0].kind == Kind.SEATED:
        return found[0]
    raise NoSuchRoom


def _state_of(room: Room, game: GameState | None) -> RoomState:
    stored = rows.find(Seat, "room", room.code)
    seats = msgspec.convert(stored, list[SeatState], from_attributes=True)
    present = rows.find(Presence, "room", room.code)
    return RoomState(
        code=room.code,
        revision=game.revision if game else room.revision,
        target=room.target,
        starter_id=room.starter_id,
        in_lobby=room.in_lobby or game is None,
        idle_stand_ins=room.idle_stand_ins,
        reactions=room.reactions,
        news=room.news,
        news_at=room.news_at,
        changed_at=room.changed_at,
        seats=tuple(seat for seat in seats if seat.role is not Role.REMOVED),
        removed=tuple(seat for seat in seats if seat.role is Role.REMOVED),
        game=game,
        leases={each.browser: Lease(each.seen_at, each.until, each.has_script) for each in present},
    )
