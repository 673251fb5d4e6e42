"""The record's view model."""

from typing import NamedTuple

import msgspec
from django.utils.translation import gettext as _
from markupsafe import Markup, escape

from piggame.display.figures import listed
from piggame.display.html import isolated, sentence
from piggame.display.opponents import opponent_name
from piggame.display.players import names_for
from piggame.display.review_links import review_url_for
from piggame.engine.review import MISTAKE
from piggame.game import records
from piggame.game.improvement import Trend
from piggame.game.state import Player
from piggame.models import Result

_BAR_SHARE = 0.7  # of each game's width
_LOWEST_BAR = 3  # so that a faultless game is still seen


class Bar(NamedTuple):
    """In percent of the picture."""

    x: float
    width: float
    height: float
    is_later: bool


class LatestGame(NamedTuple):
    result: Result
    against: Markup
    outcome: Markup
    review_url: str


def against(opponent: str) -> str:
    if opponent == records.COMPUTERS:
        return _("Computers")
    return opponent_name(opponent) if opponent else _("Friends")


def latest(result: Result) -> LatestGame:
    players = msgspec.convert(result.players, tuple[Player, ...])
    who, link = escape(against(result.opponent)), _review_link(result, players)
    if result.side is None or result.opponent:
        return LatestGame(result, who, escape(_outcome(result)), link)
    names = [isolated(name) for name in names_for(players)]
    own = names.pop(result.side)
    if not result.on_shared_device:
        return LatestGame(result, listed(names), escape(_outcome(result)), link)
    winner = sentence(_("%(name)s won"), name=own if result.won else names[0])
    return LatestGame(result, pair(own, names[0]), winner, link)


def pair(first: Markup, second: Markup) -> Markup:
    # Translators: two people who played each other on one device.
    return sentence(_("%(first)s against %(second)s"), first=first, second=second)


def bars(trend: Trend) -> list[Bar]:
    count = len(trend.costs)
    step, tallest = 100 / count, max(*trend.costs, MISTAKE)
    return [
        Bar(
            x=round(step * (number + (1 - _BAR_SHARE) / 2), 1),
            width=round(step * _BAR_SHARE, 1),
            height=max(round(100 * cost / tallest), _LOWEST_BAR),
            is_later=number >= count // 2,
        )
        for number, cost in enumerate(trend.costs)
    ]


def _outcome(result: Result) -> str:
    if result.by_stand_in:
        return _("A stand-in won") if result.won else _("A stand-in lost")
    if result.assisted:
        return _("Won, with help") if result.won else _("Lost, with help")
    # Translators: how one game ended for the player.
    return _("Won") if result.won else _("Lost")


def _review_link(result: Result, players: tuple[Player, ...]) -> str:
    """Blank for a row of the first release, which kept no moves."""
    if result.target is None:
        return ""
    return review_url_for(
        players, result.notation, result.target, result.stand_in_moves, result.game_id
    )
