"""The review's two charts: the win chance move by move, and the score race turn by turn."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from guide.charts import Plot, Point, chance_axis, count_axis
from guide.review.played import PlayedGame, Player
from piggame.engine.review import Review, Step
from piggame.engine.rules import BUST_FACE, Hold, Roll


class Mark(NamedTuple):
    kind: str
    at: Point


@dataclass(frozen=True)
class ChanceChart:
    plot: Plot
    line: str
    marks: list[Mark]
    lowest: float
    highest: float


class Runner(NamedTuple):
    player: Player
    line: str


@dataclass(frozen=True)
class RaceChart:
    plot: Plot
    runners: list[Runner]
    target: Point


def chance_chart(judged: Review, at_start: float, after_steps: list[float]) -> ChanceChart:
    chances = [at_start, *after_steps]
    plot = Plot(count_axis("Move", len(after_steps)), chance_axis("Chance to win"))
    marks = [
        Mark(kind, plot.place(number, chances[number]))
        for number, step in enumerate(judged.steps, start=1)
        for kind in _kinds_of_mark(step)
    ]
    return ChanceChart(plot, plot.line(enumerate(chances)), marks, min(chances), max(chances))


def _kinds_of_mark(step: Step) -> Iterator[str]:
    if step.is_mistake:
        yield "mistake"
    if step.move == Hold():
        yield "hold"
    if step.move == Roll(BUST_FACE):
        yield "bust"


def race_chart(game: PlayedGame) -> RaceChart:
    scores = [game.opening.banked, *(line.banked for line in game.lines)]
    target, turns = game.opening.target, len(game.lines)
    plot = Plot(count_axis("Turn", turns), count_axis("Banked", max(target, *game.end.banked)))
    runners = [
        Runner(player, plot.line(enumerate(banked[player.number] for banked in scores)))
        for player in game.players
    ]
    return RaceChart(plot, runners, plot.place(0, target))
