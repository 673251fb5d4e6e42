"""The live part of a room's page."""

from datetime import datetime
from functools import cache

from django.http import HttpRequest
from django.template.loader import get_template
from django.urls import reverse

from piggame.actions.table import Asker
from piggame.display.board import Board, BoardView
from piggame.display.stamps import stamp
from piggame.game.state import GameState
from piggame.web.addresses import absolute_url
from piggame.web.requests import is_htmx
from rooms.seated.actions import ACTIONS
from rooms.seated.display import options
from rooms.seated.display.clockwork import Clockwork
from rooms.seated.display.lobby import Lobby
from rooms.seated.display.prompts import Prompts, board_of
from rooms.seated.state import SeatedState

_template = cache(get_template)


class Stage:
    """A room at one time, in the active language. What its viewers share is drawn once."""

    def __init__(self, room: SeatedState, now: datetime) -> None:
        self.room = room
        self.now = now
        self.clockwork = Clockwork.of(room, now)
        self._known = {b for each in room.members for b in (each.browser, *each.former_browsers)}
        # The lobby counts the watchers other than the viewer.
        self._counted = room.watchers(now) if self.clockwork.watchers else set()
        self._board: Board | None = None
        self._for_watchers: dict[bool, str] = {}

    def for_browser(self, browser: str) -> str:
        """As a socket sends it. Everyone who only watches gets the same string."""
        if browser in self._known:
            return self.draw(browser)
        is_counted = browser in self._counted
        if is_counted not in self._for_watchers:
            self._for_watchers[is_counted] = self.draw(browser)
        return self._for_watchers[is_counted]

    def draw(
        self, browser: str, request: HttpRequest | None = None, name: str = "", refused: str = ""
    ) -> str:
        """`name` fills the name field, and `refused` is the action that a page without scripts has
        just been refused."""
        room = self.room
        asker = Asker(ACTIONS, room, browser, self.now)
        stamped = stamp(asker, request)
        link = self._link(request)
        if game := self.game_shown_to(browser):
            view, prompts = BoardView(self._board_of(game), asker), Prompts(asker, self.clockwork)
            extras = prompts.form(view.board, stamped, link, name)
            if game.over:
                controls = view.controls(stamped, rematch=prompts.rematch)
            else:
                controls = view.controls(stamped, onlooker="" if view.plays else prompts.onlooker)
            return view.stage(room.revision, prompts.note, extras, controls)
        lobby = {
            "room": room,
            "own": room.member_of(browser),
            "may": asker.may,
            "stamp": stamped,
            "name": name,
            "link": link,
            "lobby": Lobby(asker, self.clockwork),
            "last_game": room.game and BoardView(self._board_of(room.game), asker),
            "set_up": options.set_up(asker, stamped),
            "options": options.for_seat(asker, stamped, name if refused == "rename" else None),
            "refused": refused,
        }
        return _template("rooms/lobby.html").render(lobby)

    def game_shown_to(self, browser: str) -> GameState | None:
        """A player keeps the ending until they ask for another game, and onlookers while any
        player who is present does."""
        room = self.room
        if not room.in_lobby:
            return room.game
        own = room.member_of(browser)
        if own and (own.plays or not own.at_board):
            return room.game if own.at_board else None
        lingering = (m for m in room.players if m.at_board and m.number not in self.clockwork.away)
        return room.game if any(lingering) else None

    def _link(self, request: HttpRequest | None) -> str:
        """For a page that may have no script. A script reads it from the invitation."""
        if request is None or is_htmx(request):
            return ""
        return absolute_url(request, reverse("rooms:room", args=[self.room.code]))

    def _board_of(self, game: GameState) -> Board:
        self._board = self._board or board_of(self.room, game, self.clockwork)
        return self._board
