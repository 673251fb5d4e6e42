"""Traces the map of perfect play from the engine. That takes a second, so the result is shipped."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from piggame.engine.switches import switches

# From the palest to the deepest, by the first turn total to hold.
BANDS = (range(15), range(15, 20), range(20, 25), range(25, 30), range(30, 100))


class Cell(NamedTuple):
    own: int
    opponent: int
    first_hold: int | None  # None where nothing short of a win is worth holding
    rolls_again: bool


class Outlines(NamedTuple):
    """SVG paths, one unit to a point."""

    bands: list[str]
    rolls_again: str
    # Every tenth score, as rows by the opponent's score: the table that stands for the map.
    samples: list[list[Cell]]


def trace(target: int) -> Outlines:
    scores = range(target)
    rows = [[_cell(own, opponent, target) for own in scores] for opponent in scores]
    return Outlines(
        bands=[_band_outline(rows, totals) for totals in BANDS],
        rolls_again=_outline(rows, lambda cell: cell.rolls_again),
        samples=[row[::10] for row in rows[::10]],
    )


def _cell(own: int, opponent: int, target: int) -> Cell:
    first, *later = switches(own, opponent, target)
    return Cell(own, opponent, first if own + first < target else None, bool(later))


def _band_outline(rows: list[list[Cell]], totals: range) -> str:
    return _outline(rows, lambda cell: cell.first_hold in totals)


def _outline(rows: list[list[Cell]], includes: Callable[[Cell], bool]) -> str:
    """One rectangle for each unbroken run of included cells in a row."""
    runs = [list(run) for row in rows for included, run in groupby(row, includes) if included]
    return "".join(
        f"M{run[0].own} {len(rows) - run[0].opponent}h{len(run)}v-1h-{len(run)}z" for run in runs
    )
