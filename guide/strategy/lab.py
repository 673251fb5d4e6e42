"""What "hold at N" does to one turn, and to a whole game."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from guide.charts import Axis, Plot, Point, chance_axis, count_axis
from guide.strategy import shipped
from piggame.engine import odds
from piggame.engine.opponents import OPPONENTS, Opponent
from piggame.engine.rules import TARGETS

_USUAL_REACH = 50  # the curve's peak is clearest when the chart stops here


class Bar(NamedTuple):
    points: int
    chance: float
    top: Point


class Match(NamedTuple):
    opponent: Opponent
    chance: odds.Duel
    best_threshold: int


@dataclass(frozen=True)
class TurnChart:
    """How one turn can end."""

    plot: Plot
    bars: list[Bar]


@dataclass(frozen=True)
class MeanChart:
    """The mean of a turn against N."""

    plot: Plot
    means: dict[int, float]
    line: str
    chosen: Point


@dataclass(frozen=True)
class Lab:
    holds_at: int
    mean: float
    turn_chart: TurnChart
    mean_chart: MeanChart
    matches: list[Match]


def lab(holds_at: int, target: int) -> Lab:
    return Lab(
        holds_at=holds_at,
        mean=_mean_turn(holds_at),
        turn_chart=_turn_chart(holds_at),
        mean_chart=_mean_chart(holds_at),
        matches=[_match(holds_at, opponent, target) for opponent in OPPONENTS.values()],
    )


_mean_turn = cache(odds.mean_turn)


def _turn_chart(holds_at: int) -> TurnChart:
    outcomes = odds.turn_outcomes(holds_at)
    points = list(outcomes)
    slots = range(len(points))
    across = Axis("Points banked", -0.5, len(points) - 0.5, slots, lambda i: str(points[int(i)]))
    plot = Plot(across, chance_axis("Chance"))
    bars = [
        Bar(banked, chance, plot.place(slot, chance))
        for slot, (banked, chance) in enumerate(outcomes.items())
    ]
    return TurnChart(plot, bars)


def _mean_chart(holds_at: int) -> MeanChart:
    reach = _USUAL_REACH if holds_at <= _USUAL_REACH else max(TARGETS)
    means = {n: _mean_turn(n) for n in range(shipped.LOWEST_THRESHOLD, reach + 1)}
    plot = Plot(count_axis("Hold at", reach), count_axis("Mean points a turn", 10))
    return MeanChart(plot, means, plot.line(means.items()), plot.place(holds_at, means[holds_at]))


def _match(holds_at: int, opponent: Opponent, target: int) -> Match:
    thresholds = range(shipped.LOWEST_THRESHOLD, target + 1)
    best = max(thresholds, key=lambda n: shipped.duel(n, opponent, target).overall)
    return Match(opponent, shipped.duel(holds_at, opponent, target), best)
