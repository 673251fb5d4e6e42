"""Whether later figures differ from earlier ones by more than chance would make them.

This is the rank-sum test, in van Elteren's form for several strata. Ranks suit costs, which are
skewed, and strata keep a change of opponent from passing for a change of play.

>>> found = shift([Stratum(earlier=[5, 9, 7, 6, 8], later=[1, 3, 2, 0, 4])])
>>> found.is_fall, round(found.by_chance, 3)
(True, 0.009)
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple


class Stratum(NamedTuple):
    """Figures that would be alike if nothing had changed."""

    earlier: Sequence[float]
    later: Sequence[float]


class Shift(NamedTuple):
    is_fall: bool
    by_chance: float  # how often chance alone gives one as large, up or down


def shift(strata: Iterable[Stratum]) -> Shift:
    excess = variance = 0.0
    for earlier, later in strata:
        if not (earlier and later):
            continue
        ranks = _centred_ranks([*earlier, *later])
        excess += sum(ranks[len(earlier) :])
        pairs = len(ranks) * (len(ranks) - 1)
        variance += len(earlier) * len(later) / pairs * sum(rank**2 for rank in ranks)
    by_chance = 2 * NormalDist().cdf(-abs(excess) / sqrt(variance)) if variance else 1.0
    return Shift(excess < 0, by_chance)


def _centred_ranks(figures: Sequence[float]) -> list[float]:
    """From about -1 to 1. Equal figures share a rank."""
    ordered, count = sorted(figures), len(figures)
    return [
        (bisect_left(ordered, figure) + bisect_right(ordered, figure) - count) / (count + 1)
        for figure in figures
    ]
