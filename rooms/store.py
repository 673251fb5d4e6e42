"""Loads rooms, and is the one gate through which a room changes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

import msgspec
from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from piggame.game import rows
from piggame.game import store as game_store
from piggame.game.state import GameState
from piggame.models import Game
from piggame.web.refusals import Missing
from rooms import signals
from rooms.causes import RoomCause
from rooms.leases import Lease
from rooms.models import EarlierGame, Event, Kind, Presence, Role, Room, Seat
from rooms.state import News, Person, RoomState, SeatState


class NoSuchRoom(Missing):
    def __init__(self) -> None:
        super().__init__(RoomCause.NO_SUCH_ROOM)


class IsGroupGame(NoSuchRoom):
    """The code is good, but it is for the other kind of room."""


def load(code: str) -> RoomState:
    # The game has the revision. It is read first, so the rest is never older than that says.
    game = next(iter(rows.find(Game, "room", code)), None)
    room = _room(code)
    if room.game_id != (game.id if game else None):
        return load(code)  # a game began between the two reads
    return _state_of(room, game_store.state_of(game) if game else None)


def lock(code: str, known: RoomState | None = None) -> RoomState:
    """The room, held against every other change and move until the transaction ends.

    The seats of a `known` state that is still current are not read again.
    """
    room = _room(code, lock=True)
    game = game_store.load(room.game_id, lock=True) if room.game_id else None
    if known and known.revision == (game or room).revision:
        return replace(known, game=game)
    return _state_of(room, game)


class Change:
    """One browser's change to a locked room: `room` is how it stood, `result` how it stands."""

    def __init__(self, room: RoomState, browser: str) -> None:
        self.room = self.result = room
        self.browser = browser
        self.now: datetime = timezone.now()
        self.is_activity = True  # which puts off pruning, and restarts a still lobby's wait
        self._columns: dict[str, object] = {}  # of the room's row, which is written once

    def update_room(self, **fields: object) -> None:
        self._columns |= fields
        self.result = replace(self.result, **fields)

    def add_seat(self, **fields: object) -> None:
        added = _seats_of([Seat.objects.create(room_id=self.room.code, **fields)])
        self._reseat([*self._all_seats(), *added])

    def update_seat(self, seat: SeatState, **fields: object) -> None:
        rows.update(Seat, {"id": seat.id}, **fields)
        kept = {name: fields[name] for name in SeatState.__struct_fields__ if name in fields}
        self._reseat([replace(s, **kept) if s.id == seat.id else s for s in self._all_seats()])

    def delete_seats(self, *seats: SeatState) -> None:
        gone = {seat.id for seat in seats}
        Seat.objects.filter(id__in=gone).delete()
        self._reseat([seat for seat in self._all_seats() if seat.id not in gone])
        if self.result.starter_id in gone:
            self.update_room(starter_id=None)

    def set_game(self, game: GameState | None) -> None:
        """Takes a game that has been stored: the room's own after a change, or its next."""
        earlier = self.room.game
        if earlier and game and game.id != earlier.id:
            EarlierGame.objects.create(game_id=earlier.id, room_id=self.room.code)
        self._columns["game_id"] = game.id if game else None
        self.result = replace(self.result, game=game)

    def update_player(self, game: GameState, index: int, **fields: object) -> None:
        """Changes who controls a player. It restarts the wait for a move that is theirs."""
        players = list(game.players)
        players[index] = replace(players[index], **fields)
        is_to_move = index == game.position.to_move and not game.over
        moved_at = self.now if is_to_move else game.moved_at
        after = replace(game, players=tuple(players), moved_at=moved_at)
        self.set_game(game_store.save(game, after))

    def announce(self, event: Event, *seats: SeatState) -> None:
        about = tuple(Person(seat.name, seat.pet) for seat in seats)
        self._columns.update(news=event, news_about=msgspec.to_builtins(about), news_at=self.now)
        self.result = replace(self.result, news=News(event, about, self.now))

    def clear_news(self) -> None:
        if self.result.news:
            self._columns.update(news="", news_about=[])
            self.result = replace(self.result, news=None)

    def finish(self) -> None:
        """A room and its game share one sequence of revisions, and a move raises only the game's.

        Raising the game's here too makes a move that was worked out from the old seats miss its
        compare-and-swap, and be worked out again. So it is for a game that the room has let go.
        """
        code, game = self.room.code, self.result.game
        revision = max(self.room.revision, game.revision if game else 0) + 1
        for game_id in {each.id for each in (self.room.game, game) if each}:
            rows.update(Game, {"id": game_id}, revision=revision)
        changed_at = self.now if self.is_activity else self.room.changed_at
        self.update_room(revision=revision, changed_at=changed_at)
        rows.update(Room, {"code": code}, **self._columns)
        game = replace(game, revision=revision) if game else None
        self.result = replace(self.result, game=game, leases=leases_in(code))

    def _all_seats(self) -> list[SeatState]:
        return sorted([*self.result.seats, *self.result.removed], key=lambda seat: seat.id)

    def _reseat(self, seats: Sequence[SeatState]) -> None:
        kept, removed = _split(seats)
        self.result = replace(self.result, seats=kept, removed=removed)


@contextmanager
def changing(code: str, browser: str, known: RoomState | None = None) -> Iterator[Change]:
    """Locks the room for one change, commits it, and then broadcasts the room."""
    with transaction.atomic():
        change = Change(lock(code, known), browser)
        yield change
        change.finish()
        signals.announce(change.result)


def leases_in(code: str) -> dict[str, Lease]:
    present = rows.find(Presence, "room", code)
    return {each.browser: Lease(each.seen_at, each.until, each.has_script) for each in present}


def _room(code: str, *, lock: bool = False) -> Room:
    found = rows.find(Room, "code", code, lock=lock)
    if not found:
        raise NoSuchRoom
    if found[0].kind != Kind.SEATED:
        raise IsGroupGame
    return found[0]


def _state_of(room: Room, game: GameState | None) -> RoomState:
    seats, removed = _split(_seats_of(rows.find(Seat, "room", room.code)))
    about = msgspec.convert(room.news_about, tuple[Person, ...])
    return RoomState(
        code=room.code,
        revision=game.revision if game else room.revision,
        target=room.target,
        starter_id=room.starter_id,
        in_lobby=room.in_lobby or game is None,
        idle_stand_ins=room.idle_stand_ins,
        reactions=room.reactions,
        news=News(Event(room.news), about, room.news_at) if room.news else None,
        changed_at=room.changed_at,
        seats=seats,
        removed=removed,
        game=game,
        leases=leases_in(room.code),
    )


def _seats_of(stored: list[Seat]) -> list[SeatState]:
    return msgspec.convert(stored, list[SeatState], from_attributes=True)


def _split(seats: Sequence[SeatState]) -> tuple[tuple[SeatState, ...], tuple[SeatState, ...]]:
    return (
        tuple(seat for seat in seats if seat.role is not Role.REMOVED),
        tuple(seat for seat in seats if seat.role is Role.REMOVED),
    )
