"""The lobby, as one browser sees it: who is here, and what is being waited for."""

from collections.abc import Hashable
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from markupsafe import Markup

from piggame.display.board import BoardView
from piggame.display.board.fragments import fragment
from piggame.display.figures import listed
from piggame.display.html import isolated, sentence
from piggame.display.refusals import explain
from piggame.engine.rules import MAX_PLAYERS
from piggame.web.refusals import Refusal
from rooms.display import news
from rooms.display.names import names_in
from rooms.display.outlook import Outlook
from rooms.services.permissions import Permissions
from rooms.state import SeatState


class Place(NamedTuple):
    """One player's tile. `number` is the seat that they will have on the board."""

    number: int
    name: str
    computer: str
    is_you: bool
    is_host: bool
    borrows_hosting: bool
    away: bool
    ready: bool
    wins: int


class Lobby:
    def __init__(self, may: Permissions, outlook: Outlook, language: str) -> None:
        self.language = language
        self.may = may
        self.room = room = may.room
        self.outlook = outlook
        self.names = names_in(room)
        self.places = [self._place(number, seat) for number, seat in enumerate(room.players)]
        self.free_seats = MAX_PLAYERS - len(self.places)
        obstacle = may.why_not_join()
        self.can_join = obstacle is None
        self.why_not_seated = explain(obstacle) if isinstance(obstacle, Refusal) else ""

    def draw(self, macro: str, *facts: Hashable) -> Markup:
        return fragment(self.language, "rooms/parts.html", macro, *facts)

    @property
    def is_inviting(self) -> bool:
        """Whether inviting is this viewer's first job."""
        return self.room.game is None and self.free_seats > 0 and not self.may.why_not_host()

    @property
    def header(self) -> Markup:
        room, starter = self.room, self.room.starter
        name = self.names[starter.id] if starter and len(self.places) > 1 else ""
        return self.draw("header", self.may.own is not None, self.can_join, room.target, name)

    @property
    def seats(self) -> Markup:
        free = [self.draw("free_seats", self.free_seats)] if self.free_seats else []
        return Markup("".join([*(self.draw("place", each) for each in self.places), *free]))

    @property
    def buttons(self) -> Markup:
        may = self.may
        sits, is_ready = not may.why_not_get_ready(), may.own is not None and may.own.ready
        return self.draw("buttons", sits, is_ready, not may.why_not_lead(), not may.why_not_start())

    def last_game(self, view: BoardView) -> Markup:
        return self.draw("last_game", view.game.id, view.headline, view.review_url)

    @property
    def standing_host(self) -> SeatState | None:
        return next((seat for seat in self.room.seats if not seat.sits), None)

    @property
    def other_watchers(self) -> int:
        may = self.may
        return self.outlook.watchers and len(self.room.watchers(may.now) - {may.browser})

    @property
    def commentary(self) -> Markup:
        told = [news.tell(self.room.news)] if self.outlook.has_news and self.room.news else []
        return Markup(" ").join([*told, *self._waiting_for()])

    def _waiting_for(self) -> list[str]:
        room, may = self.room, self.may
        if self.why_not_seated:
            return [self.why_not_seated]
        if obstacle := may.why_no_game():
            return [explain(obstacle)]
        if unready := room.unready(may.now):
            return [self._to_be_ready(unready)]
        return [self._to_start(), *self._stand_ins()]

    def _to_be_ready(self, unready: list[SeatState]) -> str:
        if self.may.own in unready:
            return _("Are you ready?")
        words = ngettext(
            "Waiting for %(names)s to be ready.", "Waiting for %(names)s to be ready.", len(unready)
        )
        return sentence(words, names=self._listed(unready))

    def _to_start(self) -> str:
        if self.outlook.is_stalled:
            return _("Nothing has happened for a while, so anyone who is ready can start.")
        host = self.room.acting_host(self.may.now)
        if host is None or host == self.may.own:
            return _("You can start the game.")
        return sentence(_("Waiting for %(name)s to start the game."), name=self._listed([host]))

    def _stand_ins(self) -> list[str]:
        excused = self.room.excused(self.may.now)
        said: list[str] = []
        if others := [seat for seat in excused if seat != self.may.own]:
            words = _("Beginner would stand in for %(names)s.")
            said.append(sentence(words, names=self._listed(others)))
        if self.may.own in excused:
            said.append(_("Are you ready?"))
        return said

    def _listed(self, seats: list[SeatState]) -> Markup:
        return listed(isolated(self.names[seat.id]) for seat in seats)

    def _place(self, number: int, seat: SeatState) -> Place:
        return Place(
            number=number,
            name=self.names[seat.id],
            computer=seat.computer,
            is_you=seat == self.may.own,
            is_host=seat.is_host,
            borrows_hosting=seat.id == self.outlook.borrower,
            away=seat.id in self.outlook.away,
            ready=seat.ready,
            wins=self.room.wins_of(seat),
        )
