"""The lobby, as one browser sees it: who is here, and what is being waited for."""

from collections.abc import Hashable
from functools import cached_property
from math import ceil
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _
from markupsafe import Markup

from piggame.display.board import BoardView
from piggame.display.board.fragments import fragment
from piggame.display.figures import listed
from piggame.display.html import isolated, sentence
from piggame.display.refusals import explain
from piggame.engine.rules import MAX_PLAYERS
from piggame.web.refusals import Stale
from rooms.core.state import MemberState
from rooms.seated import rules
from rooms.seated.display import news, nudges
from rooms.seated.display.clockwork import Clockwork
from rooms.seated.display.names import names_in
from rooms.seated.display.tally import better_chooser
from rooms.seated.rules import Guest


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
    def __init__(self, asker: Guest, clockwork: Clockwork) -> None:
        self.language = get_language()
        self.asker = asker
        self.own = asker.state.member_of(asker.browser)
        self.room = room = asker.state
        self.clockwork = clockwork
        self.names = names_in(room)
        self.places = [self._place(seat) for seat in room.players]
        self.free_seats = MAX_PLAYERS - len(self.places)
        obstacle = asker.why_not("join")
        self.can_join = obstacle is None
        self.why_not_seated = (
            explain(obstacle) if obstacle and not isinstance(obstacle, Stale) else ""
        )

    def draw(self, macro: str, *facts: Hashable) -> Markup:
        return fragment(self.language, "rooms/parts.html", macro, *facts)

    @property
    def is_inviting(self) -> bool:
        """Whether inviting is this viewer's first job."""
        return self.room.game is None and self.free_seats > 0 and self.asker.may("set_up")

    @property
    def header(self) -> Markup:
        room, starter = self.room, self.room.starter
        name = self.names[starter.number] if starter and len(self.places) > 1 else ""
        has_seat, has_moved = self.own is not None, self.asker.may("reclaim")
        viewer = (has_seat, has_moved, self.can_join)
        return self.draw("header", *viewer, room.target, name, room.is_slow)

    @property
    def seats(self) -> Markup:
        free = [self.draw("free_seats", self.free_seats)] if self.free_seats else []
        return Markup("".join([*(self.draw("place", each) for each in self.places), *free]))

    @property
    def buttons(self) -> Markup:
        asker, is_ready = self.asker, self.own is not None and self.own.ready
        leads = rules.leader(asker) is None
        return self.draw("buttons", asker.may("ready"), is_ready, leads, asker.may("start"))

    @property
    def better_chooser(self) -> Markup:
        return better_chooser(self.room, self.room.players)

    @cached_property
    def awaited(self) -> list[MemberState]:
        """Those who alone keep this viewer from a game."""
        room, asker, own = self.room, self.asker, self.own
        if own is None or (own.plays and not own.ready) or rules.enough_players(asker):
            return []
        if unready := room.unready(asker.now):
            return unready
        host = room.acting_host(asker.now)
        return [host] if host and not asker.may("start") else []

    @property
    def absent(self) -> list[MemberState]:
        return [each for each in self.awaited if each.number in self.clockwork.away]

    @property
    def nudge(self) -> str:
        is_due = self.absent or (self.awaited and self.room.is_slow)
        return nudges.to_the_lobby(self.room) if is_due else ""

    @property
    def removable(self) -> list[MemberState]:
        return [each for each in self.absent if self.asker.may("remove", seat=each.number)]

    def last_game(self, view: BoardView) -> Markup:
        return self.draw("last_game", view.game.id, view.headline, view.review_url)

    @property
    def standing_host(self) -> MemberState | None:
        return next((seat for seat in self.room.current if not seat.plays), None)

    @property
    def other_watchers(self) -> int:
        asker = self.asker
        return self.clockwork.watchers and len(self.room.watchers(asker.now) - {asker.browser})

    @property
    def commentary(self) -> Markup:
        told = [news.tell(self.room.news)] if self.clockwork.has_news and self.room.news else []
        return Markup(" ").join([*told, *self._waiting_for()])

    def _waiting_for(self) -> list[str]:
        room, asker = self.room, self.asker
        if asker.may("reclaim"):
            return [_("Your seat has moved to another device.")]
        if self.why_not_seated:
            return [self.why_not_seated]
        if obstacle := rules.enough_players(asker):
            return [explain(obstacle)]
        if unready := room.unready(asker.now):
            return [self._to_be_ready(unready), *self._if_they_stay_away()]
        return [self._to_start(), *self._stand_ins(), *self._if_they_stay_away()]

    def _to_be_ready(self, unready: list[MemberState]) -> str:
        if self.own in unready:
            return _("Are you ready?")
        words = ngettext(
            "Waiting for %(names)s to be ready.", "Waiting for %(names)s to be ready.", len(unready)
        )
        return sentence(words, names=self._listed(unready))

    def _if_they_stay_away(self) -> list[str]:
        room, absent = self.room, self.absent
        if not absent:
            return []
        if room.is_slow:
            return [_("You can go: the room will wait.")]
        if any(each.is_host for each in absent):
            return [_("If the host stays away, someone here will host for now.")]
        if not (room.idle_stand_ins and self.own and self.own.ready):
            return []
        minutes = ceil(settings.PIG_STILL_LOBBY_SECONDS / 60)
        words = ngettext(
            "After %(num)s minute you can start, with Beginner standing in.",
            "After %(num)s minutes you can start, with Beginner standing in.",
            minutes,
        )
        return [words % {"num": minutes}]

    def _to_start(self) -> str:
        if self.room.is_slow and self.asker.may("start"):
            return _("You can start the game.")
        if self.clockwork.is_stalled:
            return _("Nothing has happened for a while, so anyone who is ready can start.")
        host = self.room.acting_host(self.asker.now)
        if host is None or host == self.own:
            return _("You can start the game.")
        return sentence(_("Waiting for %(name)s to start the game."), name=self._listed([host]))

    def _stand_ins(self) -> list[str]:
        excused = self.room.excused(self.asker.now)
        said: list[str] = []
        if others := [seat for seat in excused if seat != self.own]:
            words = _("Beginner would stand in for %(names)s.")
            said.append(sentence(words, names=self._listed(others)))
        if self.own in excused:
            said.append(_("Are you ready?"))
        return said

    def _listed(self, seats: list[MemberState]) -> Markup:
        return listed(isolated(self.names[seat.number]) for seat in seats)

    def _place(self, seat: MemberState) -> Place:
        return Place(
            number=seat.colour,
            name=self.names[seat.number],
            computer=seat.computer,
            is_you=seat == self.own,
            is_host=seat.is_host,
            borrows_hosting=seat.number == self.clockwork.borrower,
            away=seat.number in self.clockwork.away,
            ready=seat.ready,
            wins=self.room.wins_of(seat),
        )
