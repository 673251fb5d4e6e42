"""Who is really better: a series of two-player games, with the dice taken out.

Against perfect play's values, a result is the starting chance, plus luck, less what one's own
choices cost, plus what the other's cost. Luck averages zero whoever plays. So the mean of
`without_luck` is the chance to win when a coin decides who starts, without bias.

>>> series = Series.of([without_luck(own_cost=0.05, their_cost=0.2), 0.6, 0.7, 0.62, 0.58])
>>> [round(each, 2) for each in (series.low, series.chance, series.high)], series.leader
([0.56, 0.63, 0.7], <Leader.FIRST: 'first'>)
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache, reduce
from math import inf, sqrt
from statistics import NormalDist

CONFIDENCE = 0.95
EVEN = 0.5

# Costs are skewed: a few games often miss the rare dear mistake, and so agree too well. Adding
# one deviation of this size keeps the range honest for five games, and is lost among fifty.
_UNSEEN_SPREAD = 0.05


class Leader(StrEnum):
    FIRST = auto()  # the player whose games were added
    SECOND = auto()


def without_luck(own_cost: float, their_cost: float) -> float:
    """One game's worth, where a win is 1 and a loss 0. It can fall outside those."""
    return EVEN + their_cost - own_cost


@dataclass(frozen=True, slots=True)
class Series:
    """Running sums of one player's `without_luck`. The figures need at least one game."""

    games: int = 0
    total: float = 0.0
    squares: float = 0.0

    @staticmethod
    def of(worths: Iterable[float]) -> "Series":
        return reduce(Series.plus, worths, Series())

    def plus(self, worth: float) -> "Series":
        return Series(self.games + 1, self.total + worth, self.squares + worth**2)

    @property
    def mean(self) -> float:
        return self.total / self.games

    @property
    def chance(self) -> float:
        return _as_chance(self.mean)

    @property
    def low(self) -> float:
        return _as_chance(self.chance - self._margin)

    @property
    def high(self) -> float:
        return _as_chance(self.chance + self._margin)

    @property
    def leader(self) -> Leader | None:
        """Who is better, once the range leaves out a half."""
        if self.low <= EVEN <= self.high:
            return None
        return Leader.FIRST if self.low > EVEN else Leader.SECOND

    @property
    def _margin(self) -> float:
        freedom = self.games - 1
        if not freedom:
            return inf
        deviations = self.squares - self.total * self.mean + _UNSEEN_SPREAD**2
        return _student_t(freedom) * sqrt(deviations / freedom / self.games)


def _as_chance(figure: float) -> float:
    return min(max(figure, 0.0), 1.0)


@lru_cache(maxsize=256)
def _student_t(freedom: int) -> float:
    """By Fisher's expansion round the normal quantile, which is within 1% from three degrees."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))
