"""The review's charts: the chances to win, and the race of the scores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from guide.charts import Axis, Plot, Point, chance_axis, count_axis
from guide.review.analysis import Analysis, is_big_mistake
from guide.review.played import PlayedGame
from piggame.engine import perfect
from piggame.engine.review import Review, Step
from piggame.engine.rules import BUST_FACE, Hold, Roll

# The room that a pig takes on a small phone, in percent of the plot.
_PIG = Point(12, 14)


class Mark(NamedTuple):
    kind: str
    at: Point


@dataclass(frozen=True)
class DuelChart:
    """One player's chance after every move. The other's is the rest."""

    plot: Plot
    line: str
    marks: list[Mark]


class Runner(NamedTuple):
    line: str
    pig: Point


@dataclass(frozen=True)
class RunnersChart:
    """A line for each player, in playing order, turn by turn."""

    plot: Plot
    runners: list[Runner]


def duel_chart(choices: Review, followed: int) -> DuelChart:
    positions = [choices.opening, *(step.after for step in choices.steps)]
    chances = [perfect.win_chance(position, followed) for position in positions]
    # Translators: a roll or a hold, counted along the foot of a chart.
    plot = Plot(count_axis(_("Move"), len(choices.steps)), chance_axis(_("Chance to win")))
    marks = [
        Mark(kind, plot.place(number, chances[number]))
        for number, step in enumerate(choices.steps, start=1)
        for kind in _kinds_of_mark(step)
    ]
    return DuelChart(plot, plot.line(enumerate(chances)), marks)


def chances_chart(analysis: Analysis) -> RunnersChart:
    by_turn = [analysis.first_chances, *analysis.chances_after_turn]
    if by_turn[-1] != analysis.last_chances:
        by_turn.append(analysis.last_chances)
    return _runners_chart(by_turn, chance_axis(_("Chance to win")))


def race_chart(game: PlayedGame) -> RunnersChart:
    by_turn = [game.opening.banked, *(line.banked for line in game.lines)]
    highest = max(game.opening.target, *game.end.banked)
    return _runners_chart(by_turn, count_axis(_("Banked"), highest))


def _kinds_of_mark(step: Step) -> Iterator[str]:
    if is_big_mistake(step):
        yield "mistake"
    if step.move == Hold():
        yield "hold"
    if step.move == Roll(BUST_FACE):
        yield "bust"


def _runners_chart(by_turn: Sequence[Sequence[float]], axis: Axis) -> RunnersChart:
    plot = Plot(count_axis(_("Turn"), len(by_turn) - 1), axis)
    places = [[plot.place(turn, value) for value in values] for turn, values in enumerate(by_turn)]
    runners: list[Runner] = []
    for player, values in enumerate(zip(*by_turn, strict=True)):
        pig = _place_for_pig(places, player, [runner.pig for runner in runners])
        runners.append(Runner(plot.line(enumerate(values)), pig))
    return RunnersChart(plot, runners)


def _place_for_pig(places: list[list[Point]], player: int, pigs: list[Point]) -> Point:
    """On the player's line, clear of the other pigs, and where the other lines are furthest."""

    def merit(turn: list[Point]) -> tuple[bool, float, float]:
        x, y = turn[player]
        is_free = all(abs(x - pig.x) >= _PIG.x or abs(y - pig.y) >= _PIG.y for pig in pigs)
        gap = min(abs(y - other.y) for number, other in enumerate(turn) if number != player)
        return is_free, min(gap, _PIG.y), x

    return max(places, key=merit)[player]
