"""What "hold at N" does to one turn, and to a whole game."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from guide.charts import Axis, Plot, Point, chance_axis, count_axis
from guide.strategy import shipped
from guide.strategy.experiment import Experiment
from piggame.display.opponents import opponent_name, opponent_rule
from piggame.engine import odds
from piggame.engine.opponents import OPPONENTS, Opponent
from piggame.engine.rules import TARGETS

_USUAL_REACH = 50  # the curve's peak is clearest when the chart stops here
_TABLE_STEP = 5


class Bar(NamedTuple):
    """With no experiment, it is as tall as the exact chance."""

    points: int
    chance: float
    exact: Point
    share: float
    top: Point


class Match(NamedTuple):
    opponent: str
    rule: str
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
    samples: dict[int, float]
    line: str
    chosen: Point


@dataclass(frozen=True)
class Lab:
    holds_at: int
    mean: float
    experiment: Experiment | None
    turn_chart: TurnChart
    mean_chart: MeanChart
    matches: list[Match]


def lab(holds_at: int, target: int, experiment: Experiment | None) -> Lab:
    mean_chart = _mean_chart(holds_at)
    return Lab(
        holds_at=holds_at,
        mean=mean_chart.samples[holds_at],
        experiment=experiment,
        turn_chart=_turn_chart(holds_at, experiment),
        mean_chart=mean_chart,
        matches=[_match(holds_at, opponent, target) for opponent in OPPONENTS.values()],
    )


def _turn_chart(holds_at: int, experiment: Experiment | None) -> TurnChart:
    outcomes = odds.turn_outcomes(holds_at)
    points = list(outcomes)
    slots = range(len(points))
    across = Axis(_("Points banked"), -0.5, len(points) - 0.5, slots, lambda i: str(points[int(i)]))
    plot = Plot(across, chance_axis(_("Share of turns")))
    bars = []
    for slot, (banked, chance) in enumerate(outcomes.items()):
        share = experiment.share(banked) if experiment else chance
        bars.append(Bar(banked, chance, plot.place(slot, chance), share, plot.place(slot, share)))
    return TurnChart(plot, bars)


def _mean_chart(holds_at: int) -> MeanChart:
    reach = _USUAL_REACH if holds_at <= _USUAL_REACH else max(TARGETS)
    means = {n: mean for n, mean in odds.mean_turns(reach).items() if n >= shipped.LOWEST_THRESHOLD}
    samples = {n: mean for n, mean in means.items() if n % _TABLE_STEP == 0 or n == holds_at}
    plot = Plot(count_axis(_("Hold at"), reach), count_axis(_("Average points a turn"), 10))
    return MeanChart(plot, samples, plot.line(means.items()), plot.place(holds_at, means[holds_at]))


def _match(holds_at: int, opponent: Opponent, target: int) -> Match:
    thresholds = range(shipped.LOWEST_THRESHOLD, target + 1)
    best = max(thresholds, key=lambda n: shipped.duel(n, opponent, target).overall)
    chance = shipped.duel(holds_at, opponent, target)
    return Match(opponent_name(opponent.key), opponent_rule(opponent, target), chance, best)
