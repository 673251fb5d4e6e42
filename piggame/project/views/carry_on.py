"""What a browser has left unfinished, in every part of the site."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from markupsafe import Markup

from piggame.display.figures import listed
from piggame.display.html import isolated, sentence
from piggame.display.players import names_of
from piggame.game import own_games
from rooms import codes
from rooms.display.names import names_in
from rooms.group.services import browsers as groups
from rooms.services import lookup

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
    for room in lookup.unfinished(browser, _MOST_LISTED):
        names = names_in(room)
        yield Unfinished(
            room.played_at,
            reverse("rooms:room", args=[room.code]),
            sentence(_("Room %(code)s"), code=isolated(codes.grouped(room.code))),
            listed(isolated(names[seat.id]) for seat in room.players),
        )


def _group_games(browser: str) -> Iterator[Unfinished]:
    for group, changed_at in groups.unfinished(browser, _MOST_LISTED):
        url, code = reverse("group:game", args=[group.code]), codes.grouped(group.code)
        yield Unfinished(changed_at, url, sentence(_("Group game")), isolated(code))
