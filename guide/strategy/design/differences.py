"""The map of where a strategy differs from perfect play, over both scores."""

from enum import StrEnum
from typing import NamedTuple

from guide.strategy.outlines import SAMPLE_STEP, outline

# How much of the chance to win a turn must give up, to count as a difference and as a large one.
_NOTICEABLE = 0.001
_LARGE = 0.01


class Difference(StrEnum):
    FAR_TOO_SOON = "far-too-soon"
    TOO_SOON = "too-soon"
    CLOSE = "close"
    TOO_LONG = "too-long"
    FAR_TOO_LONG = "far-too-long"


class Differences(NamedTuple):
    outlines: dict[Difference, str]  # SVG paths, of those that occur
    samples: dict[int, dict[int, Difference]]  # by their score, then ours: the map as a table


def differences(too_soon: list[list[float]], too_long: list[list[float]]) -> Differences:
    """From what a turn at each [own][opponent] gives up in each way."""
    scores = range(len(too_soon))
    rows = [
        [_grade(too_soon[own][other], too_long[own][other]) for own in scores] for other in scores
    ]
    paths = {
        grade: outline([[cell is grade for cell in row] for row in rows]) for grade in Difference
    }
    sampled = scores[::SAMPLE_STEP]
    return Differences(
        outlines={grade: path for grade, path in paths.items() if path},
        samples={other: {own: rows[other][own] for own in sampled} for other in sampled},
    )


def _grade(too_soon: float, too_long: float) -> Difference:
    cost = too_soon + too_long
    if cost < _NOTICEABLE:
        return Difference.CLOSE
    if too_soon > too_long:
        return Difference.TOO_SOON if cost < _LARGE else Difference.FAR_TOO_SOON
    return Difference.TOO_LONG if cost < _LARGE else Difference.FAR_TOO_LONG
