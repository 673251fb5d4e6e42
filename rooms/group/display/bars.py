"""A bar chart's geometry, as percentages of its plot from the top left corner."""

from collections.abc import Collection, Mapping
from itertools import pairwise
from typing import NamedTuple

_MOST_LEVELS = 5
_ROUND_STEPS = (1, 2, 5, 10, 20, 50, 100, 200)
_GAP = 0.2  # of the space that each bar has


class Bar(NamedTuple):
    key: int
    value: int
    left: float
    width: float
    top: float
    height: float
    is_marked: bool


class Bars:
    """A bar for each whole number in `keys`, and perhaps a line of what was to be expected."""

    def __init__(
        self,
        keys: range,
        values: Mapping[int, int],
        expected: Mapping[int, float] | None = None,
        marked: Collection[int] = (),
    ) -> None:
        self.keys, self.values, self.expected, self._marked = keys, values, expected or {}, marked
        self._high = max(1, *values.values(), *self.expected.values()) if values else 1

    def x(self, key: float) -> float:
        return round(100 * (key - self.keys.start + 0.5) / len(self.keys), 2)

    def y(self, value: float) -> float:
        return round(100 - 100 * value / self._high, 2)

    @property
    def bars(self) -> list[Bar]:
        width = round(100 * (1 - _GAP) / len(self.keys), 2)
        return [
            Bar(
                key=key,
                value=value,
                left=self.x(key - (1 - _GAP) / 2),
                width=width,
                top=self.y(value),
                height=round(100 - self.y(value), 2),
                is_marked=key in self._marked,
            )
            for key, value in sorted(self.values.items())
        ]

    @property
    def segments(self) -> list[tuple[float, float, float, float]]:
        points = [(self.x(key), self.y(value)) for key, value in self.expected.items()]
        return [(*start, *end) for start, end in pairwise(points)]

    @property
    def levels(self) -> range:
        """Round values to rule the plot at."""
        return range(0, int(self._high) + 1, round_step(self._high, _MOST_LEVELS))

    @property
    def ticks(self) -> list[int]:
        """Round keys to label."""
        step = round_step(len(self.keys), 2 * _MOST_LEVELS - 1)
        return [key for key in self.keys if key % step == 0]


def round_step(span: float, most: int) -> int:
    return next((step for step in _ROUND_STEPS if span / step <= most), _ROUND_STEPS[-1])
