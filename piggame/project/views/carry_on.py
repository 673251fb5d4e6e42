"""The games that a browser can go back to, in every part of the site."""

from collections.abc import Iterator
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple, Self

from django.db.models import Exists, OuterRef
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from markupsafe import Markup

from piggame.display.board.narration import Narrator
from piggame.display.figures import ago, listed
from piggame.display.html import isolated, sentence
from piggame.display.players import names_of
from piggame.game import own_games
from piggame.game.state import GameState
from rooms.core import codes, lookup
from rooms.models import FinishedGame, RoomType
from rooms.seated.display.names import names_in
from rooms.seated.state import SeatedState
from rooms.seated.store import at_a_glance

_MOST_OWN_GAMES = 6
_MOST_ROOMS = 300  # of each kind: ten a day, for as long as they are kept by default


class Status(Enum):
    AWAITED = auto()  # other people wait for this browser, at the board or in a lobby
    OPEN = auto()
    FINISHED = auto()


class Entry(NamedTuple):
    played_at: datetime
    url: str
    title: Markup
    detail: Markup
    status: Status = Status.OPEN
    is_your_turn: bool = False

    @property
    def ago(self) -> str:
        return ago(self.played_at)


class CarryOn(NamedTuple):
    """Each list has the most recently played first."""

    awaited: list[Entry]
    others: list[Entry]
    finished: list[Entry]

    @classmethod
    def of(cls, browser: str) -> Self:
        found = [*_own_games(browser), *_rooms(browser), *_classes(browser), *_left(browser)]
        found.sort(key=lambda entry: entry.played_at, reverse=True)
        return cls(*([each for each in found if each.status is status] for status in Status))

    @property
    def unfinished(self) -> list[Entry]:
        return self.awaited + self.others


def _own_games(browser: str) -> Iterator[Entry]:
    for game in own_games.unfinished(browser, _MOST_OWN_GAMES):
        title = sentence(_("Game to %(target)s"), target=game.position.target)
        url = reverse("piggame:game", args=[game.id])
        yield Entry(game.moved_at, url, title, _scores(game, browser))


def _rooms(browser: str) -> Iterator[Entry]:
    rows = lookup.rooms_of(browser).filter(kind=RoomType.SEATED).select_related("game")
    return (_room(room, browser) for room in at_a_glance(list(rows[:_MOST_ROOMS])))


def _room(room: SeatedState, browser: str) -> Entry:
    url = reverse("rooms:room", args=[room.code])
    title = _room_title(room.code)
    if room.in_lobby or room.game is None:
        names = names_in(room)
        players = listed(isolated(names[member.number]) for member in room.players)
        if call := _call_to_lobby(room, browser):
            return Entry(room.played_at, url, sentence(call), players, Status.AWAITED)
        return Entry(room.played_at, url, title, players)
    scores = _scores(room.game, browser)
    if (awaited := room.next_person) and awaited.browser == browser:
        title = sentence(_("Your turn"))
        return Entry(room.played_at, url, title, scores, Status.AWAITED, is_your_turn=True)
    status = Status.FINISHED if room.game.over else Status.OPEN
    return Entry(room.played_at, url, title, scores, status)


def _call_to_lobby(room: SeatedState, browser: str) -> str:
    member = room.member_of(browser)
    if member and room.awaits_ready(member):
        return _("Are you ready to play?")
    if member and room.awaits_start(member):
        return _("All ready: start the game")
    return ""


def _classes(browser: str) -> Iterator[Entry]:
    is_over = Exists(FinishedGame.objects.filter(id=OuterRef("group__game")))
    rows = lookup.rooms_of(browser).filter(kind=RoomType.GROUP).annotate(is_over=is_over)
    for code, changed_at, over in rows.values_list("code", "changed_at", "is_over")[:_MOST_ROOMS]:
        url, status = reverse("group:room", args=[code]), Status.FINISHED if over else Status.OPEN
        yield Entry(
            changed_at, url, sentence(_("Group game")), isolated(codes.grouped(code)), status
        )


def _left(browser: str) -> Iterator[Entry]:
    """What is played there now is no longer this browser's business, so none of it is shown."""
    rows = lookup.rooms_left_by(browser).values_list("code", "kind", "changed_at")
    for code, kind, changed_at in rows[:_MOST_ROOMS]:
        if kind == RoomType.GROUP:
            page, title = "group:games", sentence(_("Group game"))
            detail = isolated(codes.grouped(code))
        else:
            page, title, detail = "rooms:room", _room_title(code), Markup()
        yield Entry(changed_at, reverse(page, args=[code]), title, detail, Status.FINISHED)


def _room_title(code: str) -> Markup:
    return sentence(_("Room %(code)s"), code=isolated(codes.grouped(code)))


def _scores(game: GameState, browser: str) -> Markup:
    names = names_of(game, browser)
    if game.position.won_by_forfeit:  # the scores would not tell who won
        return Narrator(game, names, get_language()).headline(game.player_of(browser))
    scores = zip(names, game.position.banked, strict=True)
    return Markup(" · ").join(Markup(f"{isolated(name)} {score}") for name, score in scores)
