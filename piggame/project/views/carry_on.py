"""What a browser has left unfinished, in every part of the site."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _
from markupsafe import Markup

from piggame.display.figures import listed
from piggame.display.html import isolated, sentence
from piggame.display.players import names_of
from piggame.game import own_games
from rooms.core import codes, lookup
from rooms.models import RoomType
from rooms.seated.kind import SEATED

_MOST_LISTED = 6


class Unfinished(NamedTuple):
    played_at: datetime
    url: str
    title: Markup
    detail: Markup


def unfinished(browser: str) -> list[Unfinished]:
    """The most recently played first."""
    found = [*_own_games(browser), *_rooms(browser), *_group_games(browser)]
    return sorted(found, reverse=True)[:_MOST_LISTED]


def _own_games(browser: str) -> Iterator[Unfinished]:
    for game in own_games.unfinished(browser, _MOST_LISTED):
        scores = zip(names_of(game, browser), game.position.banked, strict=True)
        yield Unfinished(
            game.moved_at,
            reverse("piggame:game", args=[game.id]),
            sentence(_("Game to %(target)s"), target=game.position.target),
            Markup(" · ").join(Markup(f"{isolated(name)} {score}") for name, score in scores),
        )


def _rooms(browser: str) -> Iterator[Unfinished]:
    is_open = Q(in_lobby=True) | Q(game__over=False)
    for row in lookup.rooms_of(browser).filter(is_open, kind=RoomType.SEATED)[:_MOST_LISTED]:
        if room := SEATED.store.load(row.code):
            names = SEATED.names(room)
            yield Unfinished(
                room.played_at,
                reverse("rooms:room", args=[room.code]),
                sentence(_("Room %(code)s"), code=isolated(codes.grouped(room.code))),
                listed(isolated(names[member.number]) for member in room.players),
            )


def _group_games(browser: str) -> Iterator[Unfinished]:
    for row in lookup.rooms_of(browser).filter(kind=RoomType.GROUP)[:_MOST_LISTED]:
        url, code = reverse("group:room", args=[row.code]), codes.grouped(row.code)
        yield Unfinished(row.changed_at, url, sentence(_("Group game")), isolated(code))
