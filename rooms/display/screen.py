"""The view model of a room: what one browser should see of it, now."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from markupsafe import Markup

from piggame.display.board import Board, BoardView, Mark
from piggame.display.html import isolated
from piggame.engine.opponents import OPPONENTS, Opponent
from piggame.engine.rules import MAX_PLAYERS, TARGETS
from rooms import codes
from rooms.display.outlook import Outlook
from rooms.models import Role
from rooms.state import RoomState, SeatState


@dataclass(frozen=True)
class Place:
    """One seat, as the lobby and the room's options list it."""

    seat: SeatState
    tags: list[str]
    away: bool
    can_remove: bool
    can_link: bool


class Screen:
    target_options = tuple((target, target) for target in TARGETS)

    def __init__(
        self,
        room: RoomState,
        browser: str,
        now: datetime,
        outlook: Outlook | None = None,
        board: Board | None = None,
    ) -> None:
        """A Stage hands in the outlook and the board that its viewers share."""
        self.room = room
        self.browser = browser
        self.now = now
        self.outlook = outlook or Outlook.of(room, now)
        self.own = own = room.seat_of(browser)
        self.sits = own is not None and own.role is Role.PLAYER
        self.hosts = own is not None and own.id == self.outlook.host
        self.news = Markup(room.news) if self.outlook.has_news else ""
        self.former_seat = None if own else room.former_seat_of(browser)
        board = board or board_of(room, self.outlook)
        self.view = board and BoardView(board, browser, paces=own is not None)

    @property
    def code(self) -> str:
        return codes.grouped(self.room.code)

    @property
    def why_not_seated(self) -> str:
        return self.room.joining_problem(self.browser)

    @property
    def can_join(self) -> bool:
        return not (self.sits or self.why_not_seated)

    # At the board

    @property
    def has_stand_in(self) -> bool:
        return self.own is not None and self.room.has_stand_in(self.own)

    @property
    def awaited(self) -> SeatState | None:
        """The player for whom this viewer may call a stand-in."""
        if self.own and self.outlook.needs_stand_in and self.own != self.room.mover:
            return self.room.mover
        return None

    @property
    def board_note(self) -> str:
        if self.has_stand_in:
            return "Beginner is playing for you."
        if self.news:
            return self.news
        if awaited := self.awaited:
            state = "is away" if awaited.id in self.outlook.away else "is taking a while"
            return Markup(f"{isolated(awaited.name)} {state}.")
        mover = self.room.mover
        if mover and mover.id in self.outlook.away and not self.room.has_stand_in(mover):
            return Markup(f"{isolated(mover.name)} is away. Beginner can stand in if that lasts.")
        if not (self.own or self.room.running_game):
            return f"This game is over. {self.why_not_seated}"
        return ""

    # In the lobby

    @property
    def is_inviting(self) -> bool:
        return self.hosts and self.room.game is None and not self.room.is_full

    @cached_property
    def places(self) -> list[Place]:
        return [self._place(seat) for seat in self.room.players]

    @cached_property
    def standing_host(self) -> Place | None:
        standing = (seat for seat in self.room.seats if seat.role is Role.STANDING)
        return next(map(self._place, standing), None)

    @property
    def starter_options(self) -> list[tuple[int, Markup]]:
        return [(seat.id, Markup(isolated(seat.name))) for seat in self.room.players]

    @property
    def other_watchers(self) -> int:
        return len(self.room.watchers(self.now) - {self.browser})

    @property
    def free_seats(self) -> int:
        return MAX_PLAYERS - len(self.room.players)

    @property
    def computers(self) -> list[Opponent]:
        """Those that could take a free seat."""
        return [each for each in OPPONENTS.values() if len(self.room.players) < each.max_players]

    @property
    def may_start(self) -> bool:
        return self.own is not None and self.room.may_start(self.own, self.now)

    @property
    def can_start(self) -> bool:
        return not (self.room.seating_problem() or self.room.unready(self.now))

    @property
    def waiting_for(self) -> Markup:
        room = self.room
        if problem := room.seating_problem():
            return Markup.escape(problem)
        if unready := room.unready(self.now):
            return Markup(f"Waiting for {self._listed(unready)} to be ready.")
        host = room.acting_host(self.now)
        sentence = f"Waiting for {self._listed([host]) if host else 'a host'} to start the game."
        if self.outlook.is_stalled:
            sentence = "Nothing has happened for a while, so anyone who is ready can start."
        if excused := room.excused(self.now):
            sentence += f" Beginner would stand in for {self._listed(excused)}."
        return Markup(sentence)

    @property
    def last_game(self) -> BoardView | None:
        return BoardView(Board(self.room.game), self.browser) if self.room.game else None

    def _listed(self, seats: list[SeatState]) -> str:
        *most, last = ("you" if seat == self.own else isolated(seat.name) for seat in seats)
        return f"{', '.join(most)} and {last}" if most else last

    def _place(self, seat: SeatState) -> Place:
        outlook, manages = self.outlook, self.hosts and seat != self.own
        tags = {
            "you": seat == self.own,
            "host": seat.is_host,
            "hosting for now": seat.id == outlook.host and not seat.is_host,
            "computer": bool(seat.computer),
            "away": seat.id in outlook.away,
            "connected": bool(seat.browser) and seat != self.own and seat.id not in outlook.away,
            _tally(seat.wins): self.room.game is not None,
        }
        return Place(
            seat=seat,
            tags=[tag for tag, applies in tags.items() if applies],
            away=seat.id in outlook.away,
            can_remove=manages and seat.id in outlook.removable,
            can_link=manages and seat.id in outlook.may_be_lost,
        )


def board_of(room: RoomState, outlook: Outlook) -> Board | None:
    game = room.game
    if game is None or room.in_lobby:
        return None
    marks = {
        game.players[seat.player].seat: Mark(
            away=seat.id in outlook.away,
            reaction=seat.reaction if seat.id in outlook.reacting else "",
            wins=room.wins_of(seat),
        )
        for seat in room.seats
        if seat.player is not None
    }
    return Board(game, marks)


def _tally(wins: int) -> str:
    return f"{wins} {'win' if wins == 1 else 'wins'}"
