"""May this browser do this in a room, now? The services enforce the answers, and the pages ask.

An answer is the refusal to raise, or None. It is Stale when the room has already moved past the
press, as it has for the second of two taps: nobody is told off for those.
"""

from datetime import datetime
from typing import Self, TypeAlias

from django.conf import settings

from piggame.engine.opponents import OPPONENTS
from piggame.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from piggame.web.clock import has_passed
from piggame.web.refusals import NotAllowed, Refusal, Stale
from rooms.causes import RoomCause
from rooms.state import RoomState, SeatState
from rooms.store import Change

Obstacle: TypeAlias = Refusal | Stale | None


def require(obstacle: Obstacle) -> None:
    if obstacle:
        raise obstacle


class Permissions:
    def __init__(self, room: RoomState, browser: str, now: datetime) -> None:
        self.room = room
        self.browser = browser
        self.now = now
        self.own = room.seat_of(browser)

    @classmethod
    def of(cls, change: Change) -> Self:
        return cls(change.room, change.browser, change.now)

    def require(self, obstacle: Obstacle) -> SeatState:
        """For what takes a seat to do. Returns that seat."""
        require(obstacle)
        if self.own is None:
            raise NotAllowed(RoomCause.NO_SEAT)
        return self.own

    def why_not_act(self) -> Refusal | None:
        return None if self.own else NotAllowed(RoomCause.NO_SEAT)

    def why_not_host(self) -> Refusal | None:
        if self.own and self.own != self.room.acting_host(self.now):
            return NotAllowed(RoomCause.HOST_ONLY)
        return self.why_not_act()

    # Seats

    def why_not_join(self) -> Obstacle:
        return Stale() if self.own and self.own.sits else self._why_no_free_seat()

    def why_not_rename(self) -> Obstacle:
        return self.why_not_act() or self._why_not_lobby()

    def why_not_stand(self) -> Obstacle:
        if self.own and not self.own.is_host:
            return NotAllowed(RoomCause.ONLY_HOST_STANDS)
        if self.own and not self.own.sits:
            return Stale()
        return self.why_not_act() or self._why_not_lobby()

    def why_not_add_computer(self, opponent: str) -> Obstacle:
        seated = len(self.room.players) + 1
        return self.why_not_set_up() or self._why_no_free_seat() or _too_many(opponent, seated)

    def why_not_leave(self) -> Obstacle:
        return None if self.own else Stale()

    def why_not_remove(self, seat: SeatState) -> Obstacle:
        if obstacle := self.why_not_host():
            return obstacle
        if seat.is_host or seat == self.own:
            return NotAllowed(RoomCause.HOST_STAYS)
        if self.room.running_game and not self.room.has_walked_out(seat, self.now):
            return Refusal(RoomCause.TOO_SOON_TO_REMOVE, seconds=settings.PIG_REMOVE_SECONDS)
        return None

    # The lobby

    def why_not_set_up(self, starter: int | None = None) -> Obstacle:
        if obstacle := self.why_not_host() or self._why_not_lobby():
            return obstacle
        if starter is None or any(seat.id == starter for seat in self.room.players):
            return None
        return Refusal(RoomCause.STARTER_NOT_PLAYING)

    def why_not_get_ready(self) -> Obstacle:
        if self.own is None:
            return self.why_not_act()
        if not self.room.in_lobby:
            return Stale()
        return None if self.own.sits else Refusal(RoomCause.NOT_PLAYING)

    def why_not_lead(self) -> Obstacle:
        """Whether Start game is this browser's to press, once the players are there and ready."""
        if self.own and not self.room.in_lobby:
            return Stale()
        if self.own and self.own.ready and self.room.is_stalled(self.now):
            return None
        return self.why_not_host()

    def why_no_game(self) -> Refusal | None:
        """Whether these seats could make a game, whoever asks."""
        players = self.room.players
        if len(players) < MIN_PLAYERS:
            return Refusal(RoomCause.TOO_FEW_PLAYERS, missing=MIN_PLAYERS - len(players))
        objections = (_too_many(seat.computer, len(players)) for seat in players if seat.computer)
        return next(filter(None, objections), None)

    def why_not_start(self) -> Obstacle:
        if obstacle := self.why_not_lead() or self.why_no_game():
            return obstacle
        return Refusal(RoomCause.NOT_ALL_READY) if self.room.unready(self.now) else None

    def why_not_rematch(self) -> Obstacle:
        return self.why_not_act() or (Stale() if self.room.running_game else None)

    # At the board. Whose turn it is, is for piggame.game.permissions to say.

    def why_not_continue(self) -> Obstacle:
        """Every seated page asks for the computer's move. The quickest must not rush the rest."""
        game, pause = self.room.game, settings.PIG_COMPUTER_PAUSE_MS / 1000
        is_due = game and has_passed(pause, since=game.moved_at, now=self.now)
        return self.why_not_act() or (None if is_due else Stale())

    def why_not_call_stand_in(self) -> Obstacle:
        game = self.room.running_game
        if self.own is None:
            return self.why_not_act()
        if game is None or game.mover.stand_in:
            return Stale()
        if self.own.player == game.position.to_move or not self.room.needs_stand_in(self.now):
            return Refusal(RoomCause.TOO_SOON_FOR_STAND_IN)
        return None

    def why_not_take_back(self) -> Obstacle:
        if self.own and not self.room.has_stand_in(self.own):
            return Stale()
        return self.why_not_act()

    def why_not_react(self) -> Obstacle:
        if self.own and not self.room.reactions:
            return Refusal(RoomCause.REACTIONS_OFF)
        return self.why_not_act()

    # Changing device

    def why_not_make_link(self, seat: SeatState) -> Obstacle:
        if seat == self.own:
            return None
        if obstacle := self.why_not_host():
            return obstacle
        # Never the host's: a borrower could use the link to take the room for good.
        if seat.is_host or not self.room.may_have_lost_seat(seat, self.now):
            return Refusal(RoomCause.TOO_SOON_FOR_LINK, seconds=settings.PIG_LOST_SEAT_SECONDS)
        return None

    def why_not_take_seat(self, seat: SeatState, *, link_by_host: bool) -> Refusal | None:
        if self.own:
            return Refusal(RoomCause.ALREADY_SEATED)
        if link_by_host and not self.room.may_have_lost_seat(seat, self.now):
            return Refusal(RoomCause.PLAYER_IS_BACK)
        return self._why_unwelcome()

    def why_not_reclaim(self) -> Obstacle:
        if self.room.former_seat_of(self.browser) is None:
            return Stale() if self.own else NotAllowed(RoomCause.NOTHING_TO_RECLAIM)
        return Refusal(RoomCause.ALREADY_SEATED) if self.own else self._why_unwelcome()

    def _why_not_lobby(self) -> Refusal | None:
        return None if self.room.in_lobby else Refusal(RoomCause.LOBBY_ONLY)

    def _why_unwelcome(self) -> Refusal | None:
        return Refusal(RoomCause.REMOVED) if self.room.was_removed(self.browser) else None

    def _why_no_free_seat(self) -> Refusal | None:
        if unwelcome := self._why_unwelcome():
            return unwelcome
        if self.room.is_full:
            return Refusal(RoomCause.FULL, seats=MAX_PLAYERS)
        return Refusal(RoomCause.GAME_RUNNING) if self.room.running_game else None


def _too_many(opponent: str, players: int) -> Refusal | None:
    most = OPPONENTS[opponent].max_players
    if players > most:
        return Refusal(RoomCause.TOO_MANY_FOR_COMPUTER, opponent=opponent, most=most)
    return None
