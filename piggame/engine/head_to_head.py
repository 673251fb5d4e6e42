"""Everything about the games against one opponent, in a size that does not grow with them.

>>> score = HeadToHead().after(won=True, worth=0.6).after(won=False, worth=0.5)
>>> score.wins, score.losses, round(score.series.mean, 2), score.history[-1].share_won
(1, 1, 0.55, 0.5)
"""

from dataclasses import dataclass, replace
from typing import Self

from piggame.engine.series import Series

MOST_MILESTONES = 32


@dataclass(frozen=True, slots=True)
class Milestone:
    """The series as it stood after some game, and how many of those games were won."""

    series: Series
    wins: int

    @property
    def share_won(self) -> float:
        return self.wins / self.series.games


@dataclass(frozen=True, slots=True)
class HeadToHead:
    wins: int = 0
    losses: int = 0
    wins_left_out: int = 0
    losses_left_out: int = 0
    history: tuple[Milestone, ...] = ()  # evenly spaced, and then the latest

    @property
    def series(self) -> Series:
        return self.history[-1].series if self.history else Series()

    def after(self, *, won: bool, worth: float | None, left_out: bool = False) -> Self:
        """One more game. `worth` is its `without_luck`, where that is known."""
        if left_out:
            return replace(
                self,
                wins_left_out=self.wins_left_out + won,
                losses_left_out=self.losses_left_out + (not won),
            )
        history = self.history if worth is None else self._history_with(won, worth)
        return replace(self, wins=self.wins + won, losses=self.losses + (not won), history=history)

    def _history_with(self, won: bool, worth: float) -> tuple[Milestone, ...]:
        wins = self.history[-1].wins if self.history else 0
        latest = Milestone(self.series.plus(worth), wins + won)
        spacing = 1
        while latest.series.games > spacing * MOST_MILESTONES:
            spacing *= 2
        return (*(each for each in self.history if each.series.games % spacing == 0), latest)
