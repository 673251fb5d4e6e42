"""The geometry of charts. Places are percentages of the plot, from its top left corner.

So a chart stretches to any width while its labels stay real text at a readable size.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from piggame.display.figures import number, percent

_MOST_TICKS = 6


class Point(NamedTuple):
    x: float
    y: float


class Tick(NamedTuple):
    at: float
    label: str


@dataclass(frozen=True)
class Axis:
    title: str
    low: float
    high: float
    marks: Sequence[float]
    label: Callable[[float], str] = number

    def share(self, value: float) -> float:
        return 100 * (value - self.low) / (self.high - self.low)


@dataclass(frozen=True)
class Plot:
    x: Axis
    y: Axis

    def place(self, x: float, y: float) -> Point:
        return Point(round(self.x.share(x), 2), round(100 - self.y.share(y), 2))

    def line(self, values: Iterable[tuple[float, float]]) -> str:
        """The `points` of an SVG polyline."""
        return " ".join("{:g},{:g}".format(*self.place(x, y)) for x, y in values)

    @property
    def x_ticks(self) -> list[Tick]:
        return [Tick(self.place(mark, 0).x, self.x.label(mark)) for mark in self.x.marks]

    @property
    def y_ticks(self) -> list[Tick]:
        return [Tick(self.place(0, mark).y, self.y.label(mark)) for mark in self.y.marks]


def round_marks(high: int) -> range:
    """Round numbers from 0 up to `high`, no more of them than fit on a phone."""
    steps = (size * 10**power for power in count() for size in (1, 2, 5))
    step = next(step for step in steps if high // step < _MOST_TICKS)
    return range(0, high + 1, step)


def count_axis(title: str, high: int) -> Axis:
    return Axis(title, 0, max(high, 1), round_marks(high))


def chance_axis(title: str) -> Axis:
    return Axis(title, 0, 1, (0, 0.25, 0.5, 0.75, 1), lambda chance: percent(chance, 0))
