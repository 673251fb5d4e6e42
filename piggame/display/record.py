"""The record's view model."""

from typing import NamedTuple

import msgspec
from django.utils.translation import gettext as _

from piggame.display.opponents import opponent_name
from piggame.display.players import names_for
from piggame.display.review_links import review_url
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


def against(opponent: str) -> str:
    if opponent == records.COMPUTERS:
        return _("Computers")
    return opponent_name(opponent) if opponent else _("Friends")


def outcome(result: Result) -> str:
    if result.by_stand_in:
        return _("A stand-in won") if result.won else _("A stand-in lost")
    if result.assisted:
        return _("Won, with help") if result.won else _("Lost, with help")
    # Translators: how one game ended for the player.
    return _("Won") if result.won else _("Lost")


def review_link(result: Result) -> str:
    """Blank for a row of the first release, which kept no moves."""
    if result.target is None:
        return ""
    players = msgspec.convert(result.players, tuple[Player, ...])
    has_one_person = bool(result.opponent)  # who is "you" in the review, and needs no name
    return review_url(
        result.notation,
        result.target,
        len(players),
        [player.name for player in players] if has_one_person else names_for(players),
        result.stand_in_moves,
        game_id=result.game_id,
        computers=[player.computer for player in players],
        seats=[player.seat for player in players],
    )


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
