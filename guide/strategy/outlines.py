"""Traces the map of perfect play from the engine. That takes a second, so the result is shipped."""

from itertools import groupby
from typing import NamedTuple

from piggame.engine.switches import switches

# From the palest to the deepest, by the first turn total to hold.
BANDS = (range(15), range(15, 20), range(20, 25), range(25, 30), range(30, 100))
SAMPLE_STEP = 10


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
        bands=[
            outline([[cell.first_hold in totals for cell in row] for row in rows])
            for totals in BANDS
        ],
        rolls_again=outline([[cell.rolls_again for cell in row] for row in rows]),
        samples=[row[::SAMPLE_STEP] for row in rows[::SAMPLE_STEP]],
    )


def _cell(own: int, opponent: int, target: int) -> Cell:
    first, *later = switches(own, opponent, target)
    return Cell(own, opponent, first if own + first < target else None, bool(later))


def outline(rows: list[list[bool]]) -> str:
    """An SVG path round the true cells: one rectangle for each unbroken run of them in a row."""
    rectangles = []
    for opponent, row in enumerate(rows):
        own = 0
        for is_included, run in groupby(row):
            length = len(list(run))
            if is_included:
                rectangles.append(f"M{own} {len(rows) - opponent}h{length}v-1h-{length}z")
            own += length
    return "".join(rectangles)
