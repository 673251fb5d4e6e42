"""The map of where perfect play first holds, over both scores."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from guide.charts import Plot, Point, count_axis
from guide.strategy import shipped
from guide.strategy.advice import Stretch
from guide.strategy.outlines import BANDS, Cell


class Region(NamedTuple):
    shade: int
    label: str
    outline: str


@dataclass(frozen=True)
class HoldMap:
    plot: Plot
    regions: list[Region]
    rolls_again_outline: str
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


def hold_map(target: int) -> HoldMap:
    outlines = shipped.outlines(target)
    bands = enumerate(zip(BANDS, outlines.bands, strict=True), start=1)
    return HoldMap(
        plot=Plot(count_axis(_("Your score"), target), count_axis(_("Their score"), target)),
        regions=[Region(shade, _label(totals), path) for shade, (totals, path) in bands if path],
        rolls_again_outline=outlines.rolls_again,
        samples=outlines.samples,
    )


def _label(totals: range) -> str:
    if totals == BANDS[0]:
        return _("Under %(points)s") % {"points": totals.stop}
    return Stretch(totals.start, None if totals == BANDS[-1] else totals[-1]).label
