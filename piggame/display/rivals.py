"""The record's row for each opponent: wins and losses, and the same with the dice taken out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, floor
from typing import NamedTuple

from django.utils.translation import gettext as _
from markupsafe import Markup, escape

from piggame.display.html import isolated, sentence
from piggame.display.opponents import opponent_character
from piggame.display.players import names_for
from piggame.display.record import against, pair
from piggame.engine.head_to_head import HeadToHead, Milestone
from piggame.engine.opponents import OPPONENTS, is_opponent
from piggame.engine.series import Leader
from piggame.game import rivalries
from piggame.models import Rivalry
from piggame.web.names import distinct


class Chart(NamedTuple):
    """The `points` of SVG shapes, from 0 to 100 both ways."""

    won: str
    without_luck: str
    band: str
    first_game: int
    last_game: int


@dataclass(frozen=True)
class Rival:
    score: HeadToHead
    name: Markup
    seat: int = 1
    computer: str = ""
    rule: str = ""  # which tells one designed computer from another
    first: Markup | None = None  # who stands for "you", on a shared device
    is_several: bool = False

    @property
    def title(self) -> Markup:
        return pair(self.first, self.name) if self.first else self.name

    @property
    def has_figure(self) -> bool:
        return 0 < round(100 * self.score.series.chance) < 100

    @property
    def estimate(self) -> Markup:
        wins = round(100 * self.score.series.chance)
        # A few games can put the mean beyond 0 or 1, and nobody is ever that sure to win.
        if wins == 100:
            yours = _("With equal dice you would win <b>most games</b>.")
            theirs = _("With equal dice %(name)s would win <b>most games</b>.")
        elif wins == 0:
            yours = _("With equal dice you would win <b>few games</b>.")
            theirs = _("With equal dice %(name)s would win <b>few games</b>.")
        else:
            yours = _("With equal dice you would win about <b>%(wins)s in 100</b>.")
            theirs = _("With equal dice %(name)s would win about <b>%(wins)s in 100</b>.")
        return sentence(theirs if self.first else yours, name=self.first, wins=wins)

    @property
    def bounds(self) -> tuple[int, int]:
        """In 100. Rounded outwards, but to take in 50 only if the range itself does."""
        series = self.score.series
        low, high = floor(100 * series.low), ceil(100 * series.high)
        if series.leader is Leader.FIRST:
            low = max(low, 51)
        if series.leader is Leader.SECOND:
            high = min(high, 49)
        return low, high

    @property
    def conclusion(self) -> Markup:
        leader = self.score.series.leader
        if leader is None:
            return sentence(_("That still includes a half, so we cannot say who is better."))
        if leader is Leader.FIRST and not self.first:
            return sentence(_("You make the better choices."))
        name = self.first if leader is Leader.FIRST else self.name
        return sentence(_("%(name)s makes the better choices."), name=name)

    @property
    def chart(self) -> Chart | None:
        history = self.score.history
        if len(history) <= 1:
            return None
        highs = _points(history, [each.series.high for each in history])
        lows = _points(history, [each.series.low for each in history])
        return Chart(
            won=" ".join(_points(history, [each.share_won for each in history])),
            without_luck=" ".join(_points(history, [each.series.chance for each in history])),
            band=" ".join([*highs, *reversed(lows)]),
            first_game=history[0].series.games,
            last_game=history[-1].series.games,
        )


def rivals(stored: Iterable[Rivalry]) -> list[Rival]:
    rows, friends = [], list[str]()
    for rivalry in stored:
        score, players = rivalries.score_of(rivalry), rivalries.players_of(rivalry)
        if not players:
            rows.append(_computer_or_several(score, rivalry.opponent))
            continue
        own, other = names_for(players)
        if rivalry.pair:
            rows.append(Rival(score, isolated(other), players[1].seat, first=isolated(own)))
        else:
            friends.append(distinct(other, friends))
            rows.append(Rival(score, isolated(friends[-1]), players[1].seat))
    return rows


def _computer_or_several(score: HeadToHead, opponent: str) -> Rival:
    if is_opponent(opponent):
        rule = "" if opponent in OPPONENTS else opponent_character(opponent)
        return Rival(score, escape(against(opponent)), computer=opponent, rule=rule)
    return Rival(score, escape(against(opponent)), is_several=True)


def _points(history: Sequence[Milestone], chances: Sequence[float]) -> list[str]:
    first, last = history[0].series.games, history[-1].series.games
    return [
        f"{100 * (each.series.games - first) / (last - first):.1f},{100 * (1 - chance):.1f}"
        for each, chance in zip(history, chances, strict=True)
    ]
