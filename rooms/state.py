"""A room at one revision, as an immutable value, and what follows from it as time passes."""

from datetime import datetime

from django.conf import settings
from msgspec import Struct

from piggame.engine.rules import MAX_PLAYERS
from piggame.game.state import GameState, Player
from piggame.web.clock import has_passed
from rooms.leases import Lease
from rooms.models import Event, Role


class Person(Struct, frozen=True):
    """Someone in the news, who may have no seat by the time that it is read."""

    name: str
    pet: int = 0


class News(Struct, frozen=True):
    event: Event
    about: tuple[Person, ...]
    at: datetime


class SeatState(Struct, frozen=True):
    id: int
    browser: str
    computer: str
    name: str
    pet: int
    role: Role
    is_host: bool
    ready: bool
    wins: int
    at_board: bool
    player: int | None
    reaction: str
    reacted_at: datetime
    former_browsers: tuple[str, ...]

    @property
    def sits(self) -> bool:
        return self.role is Role.PLAYER

    def as_player(self, number: int, *, stand_in: bool = False) -> Player:
        return Player(number, self.name, self.browser, self.computer, stand_in, pet=self.pet)


class RoomState(Struct, frozen=True):
    code: str
    revision: int
    target: int
    starter_id: int | None
    in_lobby: bool
    idle_stand_ins: bool
    reactions: bool
    news: News | None
    changed_at: datetime  # not by a move, nor by a guest merely arriving
    seats: tuple[SeatState, ...]
    removed: tuple[SeatState, ...]
    game: GameState | None
    leases: dict[str, Lease]  # by browser

    @property
    def played_at(self) -> datetime:
        return self.game.moved_at if self.game and not self.in_lobby else self.changed_at

    # Who is who

    @property
    def players(self) -> list[SeatState]:
        return [seat for seat in self.seats if seat.role is Role.PLAYER]

    @property
    def is_full(self) -> bool:
        return len(self.players) >= MAX_PLAYERS

    @property
    def running_game(self) -> GameState | None:
        return self.game if self.game and not self.game.over else None

    @property
    def starter(self) -> SeatState | None:
        players = self.players
        chosen = [seat for seat in players if seat.id == self.starter_id]
        return next(iter(chosen or players), None)

    @property
    def mover(self) -> SeatState | None:
        game = self.running_game
        return next((s for s in self.seats if game and s.player == game.position.to_move), None)

    def seat_of(self, browser: str) -> SeatState | None:
        return next((seat for seat in self.seats if seat.browser == browser), None)

    def seat_numbered(self, seat_id: int) -> SeatState | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)

    def former_seat_of(self, browser: str) -> SeatState | None:
        return next((seat for seat in self.seats if browser in seat.former_browsers), None)

    def was_removed(self, browser: str) -> bool:
        return any(browser in (seat.browser, *seat.former_browsers) for seat in self.removed)

    def wins_of(self, seat: SeatState) -> int:
        """A seat's stored wins leave out the game that is still on the board."""
        winner = self.game.scored_winner if self.game else None
        return seat.wins + (winner is not None and seat.player == winner)

    def has_stand_in(self, seat: SeatState) -> bool:
        game = self.running_game
        return bool(game and seat.player is not None and game.players[seat.player].stand_in)

    # Who is here

    def is_present(self, seat: SeatState, now: datetime) -> bool:
        lease = self.leases.get(seat.browser)
        return bool(seat.computer) or (lease is not None and lease.holds(now))

    def has_been_away(self, seat: SeatState, seconds: int, now: datetime) -> bool:
        if self.is_present(seat, now):
            return False
        lease = self.leases.get(seat.browser)
        return lease is None or has_passed(seconds, since=lease.seen_at, now=now)

    def watchers(self, now: datetime) -> set[str]:
        here = {browser for browser, lease in self.leases.items() if lease.holds(now)}
        return here.difference(seat.browser for seat in self.seats)

    def acting_host(self, now: datetime) -> SeatState | None:
        """The host, or whoever borrows hosting while the host is away."""
        host = next((seat for seat in self.seats if seat.is_host), None)
        if host and not self.has_been_away(host, settings.PIG_AWAY_SECONDS, now):
            return host
        present = (seat for seat in self.seats if seat.browser and self.is_present(seat, now))
        return next(present, host)

    # Who has been waited for long enough

    def needs_stand_in(self, now: datetime) -> bool:
        """Whether the player to move has kept the others waiting for long enough."""
        game, seat = self.running_game, self.mover
        if game is None or seat is None or game.mover.strategy:
            return False
        is_idle = has_passed(settings.PIG_IDLE_SECONDS, since=game.moved_at, now=now)
        if self.idle_stand_ins and is_idle:
            return True
        lease = self.leases.get(seat.browser)
        can_be_missed = lease is None or lease.has_script
        return can_be_missed and self.has_been_away(seat, settings.PIG_AWAY_SECONDS, now)

    def has_walked_out(self, seat: SeatState, now: datetime) -> bool:
        return self.has_been_away(seat, settings.PIG_REMOVE_SECONDS, now)

    def may_have_lost_seat(self, seat: SeatState, now: datetime) -> bool:
        return self.has_been_away(seat, settings.PIG_LOST_SEAT_SECONDS, now)

    def is_stalled(self, now: datetime) -> bool:
        """Someone has long been ready. The host may have walked off and left a tab open."""
        return (
            self.in_lobby
            and self.idle_stand_ins
            and has_passed(settings.PIG_STILL_LOBBY_SECONDS, since=self.changed_at, now=now)
            and any(seat.ready and seat.browser for seat in self.players)
        )

    def excused(self, now: datetime) -> list[SeatState]:
        """Those who are not ready and are not waited for: nobody who is here can remove them."""
        unready = [seat for seat in self.players if not seat.ready]
        if self.is_stalled(now):
            return unready
        return [seat for seat in unready if seat.is_host and seat != self.acting_host(now)]

    def unready(self, now: datetime) -> list[SeatState]:
        excused = self.excused(now)
        return [seat for seat in self.players if not seat.ready and seat not in excused]
