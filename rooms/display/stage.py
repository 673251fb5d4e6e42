"""The live part of a room's page, as its sockets send it."""

from datetime import datetime

from django.template.loader import get_template
from django.utils.translation import get_language

from piggame.display.board import Board
from rooms.display.outlook import Outlook
from rooms.display.screen import Screen, board_of
from rooms.state import RoomState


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
        self._counted = room.watchers(now) if room.in_lobby else set()
        self._boards: dict[str, Board | None] = {}
        self._for_watchers: dict[tuple[str, bool], str] = {}

    def for_browser(self, browser: str) -> str:
        """In the active language. Everyone who only watches gets the same string."""
        language = get_language()
        if browser in self._known:
            return self._draw(browser, language)
        key = language, browser in self._counted
        if key not in self._for_watchers:
            self._for_watchers[key] = self._draw(browser, language)
        return self._for_watchers[key]

    def _draw(self, browser: str, language: str) -> str:
        if language not in self._boards:
            self._boards[language] = board_of(self.room, self.outlook)
        screen = Screen(self.room, browser, self.now, self.outlook, self._boards[language])
        template = get_template("rooms/board.html" if screen.view else "rooms/lobby.html")
        # There is no request, so no token. The page's script sends its own.
        return template.render({"screen": screen, "csrf_input": ""})
