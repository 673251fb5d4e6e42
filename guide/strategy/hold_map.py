"""The map of where perfect play first holds, over both scores."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import NamedTuple

from guide.charts import Axis, Plot, Point, round_marks
from guide.strategy import shipped

# The bands of the map, from the palest to the deepest, by the first turn total to hold.
_BANDS = {
    "Under 15": range(15),
    "15 to 19": range(15, 20),
    "20 to 24": range(20, 25),
    "25 to 29": range(25, 30),
    "30 or more": range(30, 100),
}


class Cell(NamedTuple):
    own: int
    opponent: int
    first_hold: int | None  # None where nothing short of a win is worth holding
    rolls_again: bool


class Region(NamedTuple):
    shade: int
    label: str
    outline: str


@dataclass(frozen=True)
class HoldMap:
    target: int
    plot: Plot
    regions: list[Region]
    rolls_again_outline: str
    rolls_again_count: int
    # Every tenth score, as rows by the opponent's score: the table that stands for the map.
    samples: list[list[Cell]]

    def centre(self, own: int, opponent: int) -> Point:
        return self.plot.place(own + 0.5, opponent + 0.5)

    @property
    def labels(self) -> list[tuple[Point, int]]:
        """Numbers to print on the map, so that it can be read without its colours."""
        cells = [cell for row in self.samples[1::2] for cell in row[1::2]]
        return [
            (self.centre(cell.own, cell.opponent), cell.first_hold)
            for cell in cells
            if cell.first_hold
        ]


@cache
def hold_map(target: int) -> HoldMap:
    table = shipped.switch_table(target)
    rows = [
        [_cell(own, opponent, table[own][opponent], target) for own in range(target)]
        for opponent in range(target)
    ]
    regions = [
        Region(shade, label, _band_outline(rows, totals))
        for shade, (label, totals) in enumerate(_BANDS.items(), start=1)
    ]
    marks = round_marks(target)
    return HoldMap(
        target=target,
        plot=Plot(Axis("Your score", 0, target, marks), Axis("Their score", 0, target, marks)),
        regions=[region for region in regions if region.outline],
        rolls_again_outline=_outline(rows, lambda cell: cell.rolls_again),
        rolls_again_count=sum(cell.rolls_again for row in rows for cell in row),
        samples=[row[::10] for row in rows[::10]],
    )


def _cell(own: int, opponent: int, switches: tuple[int, ...], target: int) -> Cell:
    first = switches[0]
    return Cell(own, opponent, first if own + first < target else None, len(switches) > 1)


def _band_outline(rows: list[list[Cell]], totals: range) -> str:
    return _outline(rows, lambda cell: cell.first_hold in totals)


def _outline(rows: list[list[Cell]], includes: Callable[[Cell], bool]) -> str:
    """An SVG path over the included cells: one rectangle for each unbroken run in a row."""
    runs = [list(run) for row in rows for included, run in groupby(row, includes) if included]
    return "".join(
        f"M{run[0].own} {len(rows) - run[0].opponent}h{len(run)}v-1h-{len(run)}z" for run in runs
    )
