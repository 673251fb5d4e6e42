"""The live part of a room's page."""

from datetime import datetime
from functools import cache
from typing import Any

from django.template.loader import get_template
from django.utils.translation import get_language

from piggame.display.board import Board, BoardView
from piggame.game.state import GameState
from rooms.display import options
from rooms.display.lobby import Lobby
from rooms.display.outlook import Outlook
from rooms.display.prompts import Prompts, board_of
from rooms.services.permissions import Permissions
from rooms.state import RoomState, SeatState

_template = cache(get_template)


class Stage:
    """A room at one revision and outlook. What its viewers share is drawn once a language."""

    def __init__(self, room: RoomState, now: datetime) -> None:
        self.room = room
        self.now = now
        self.outlook = Outlook.of(room, now)
        self._known = {
            browser
            for seat in (*room.seats, *room.removed)
            for browser in (seat.browser, *seat.former_browsers)
        }
        # The lobby counts the watchers other than the viewer.
        self._counted = room.watchers(now) if self.outlook.watchers else set()
        self._boards: dict[str, Board] = {}
        self._for_watchers: dict[tuple[str, bool], str] = {}

    def for_browser(self, browser: str) -> str:
        """As a socket sends it. Everyone who only watches gets the same string."""
        if browser in self._known:
            return self.draw(browser)
        key = get_language(), browser in self._counted
        if key not in self._for_watchers:
            self._for_watchers[key] = self.draw(browser)
        return self._for_watchers[key]

    def draw(self, browser: str, csrf_input: str = "", name: str = "", refused: str = "") -> str:
        """In the active language. `name` fills the name field, and `refused` is the action that a
        page without scripts has just been refused."""
        may, language = Permissions(self.room, browser, self.now), get_language()
        context: dict[str, Any] = {"may": may, "csrf_input": csrf_input, "name": name}
        if game := self.game_shown_to(may.own):
            context["view"] = BoardView(self._board(game, language), browser, paces=bool(may.own))
            context["prompts"] = Prompts(may, self.outlook)
            return _template("rooms/board.html").render(context)
        last = self.room.game
        context |= {
            "lobby": Lobby(may, self.outlook, language),
            "last_game": last and BoardView(self._board(last, language), browser),
            "set_up": options.set_up(may, csrf_input),
            "options": options.for_seat(may, csrf_input, name if refused == "rename" else None),
            "refused": refused,
        }
        return _template("rooms/lobby.html").render(context)

    def game_shown_to(self, own: SeatState | None) -> GameState | None:
        """A player keeps the ending until they ask for another game, and onlookers while any
        player who is present does."""
        room = self.room
        if not room.in_lobby:
            return room.game
        if own and (own.sits or not own.at_board):
            return room.game if own.at_board else None
        lingering = (s for s in room.players if s.at_board and s.id not in self.outlook.away)
        return room.game if any(lingering) else None

    def _board(self, game: GameState, language: str) -> Board:
        if language not in self._boards:
            self._boards[language] = board_of(self.room, game, self.outlook)
        return self._boards[language]
