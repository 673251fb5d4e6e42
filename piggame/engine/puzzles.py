"""Roll or hold? Five puzzles for each day, drawn from the solved game by the date.

>>> easiest, *_, hardest = of_the_day(date(2026, 1, 2))
>>> easiest.situation, easiest.should_hold
(Situation(own=81, opponent=51, turn_total=11, target=100), False)
>>> easiest.gap > hardest.gap >= 0.01
True
"""

from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple, Self

from piggame.engine import perfect
from piggame.engine.opponents import BEGINNER
from piggame.engine.review import MISTAKE
from piggame.engine.rules import DEFAULT_TARGET, SCORING_FACES, Position
from piggame.engine.situation import Situation

# The win chance between the two answers, least and most, from the easiest puzzle to the hardest.
GAPS = ((0.04, 0.15), (0.03, 0.04), (0.022, 0.03), (0.015, 0.022), (0.01, 0.015))
PER_DAY = len(GAPS)

_LEAST_SURPRISES = 2
_SCORES = (0, *range(10, 96))  # few people bank less, or stop closer to the target
_TURN_TOTALS = range(6, 46)
_DICE_IN_A_TURN = range(2, 11)


@dataclass(frozen=True)
class Puzzle:
    """A choice for player 0, in a game of two."""

    position: Position

    @classmethod
    def at(
        cls, own: int, opponent: int, rolls: tuple[int, ...], target: int = DEFAULT_TARGET
    ) -> Self:
        return cls(Position(target, (own, opponent), rolls=rolls))

    @property
    def situation(self) -> Situation:
        return Situation.of(self.position)

    @cached_property
    def chances(self) -> perfect.Chances:
        return perfect.chances(self.situation)

    @property
    def should_hold(self) -> bool:
        return self.chances.should_hold

    def chance_after(self, *, holding: bool) -> float:
        return (self.chances.hold or 0.0) if holding else self.chances.roll

    @property
    def gap(self) -> float:
        """The win chance that the worse answer gives away."""
        return self.chances.best - self.chance_after(holding=not self.should_hold)

    @property
    def is_toss_up(self) -> bool:
        return self.gap < MISTAKE and not self.position.holding_wins

    def accepts(self, *, holding: bool) -> bool:
        return holding == self.should_hold or self.is_toss_up


class _Kind(NamedTuple):
    should_hold: bool
    surprises: bool  # "hold at 20" gets it wrong

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        return cls(puzzle.should_hold, puzzle.should_hold != BEGINNER.holds(puzzle.situation))


# Weighted so that each place in the day is a hold about half of the time.
_KINDS = {_Kind(True, False): 13, _Kind(False, True): 5, _Kind(False, False): 2}
# Holding below 20 is never better by much, so only the hardest puzzle can ask for it.
_HARDEST_KINDS = {**_KINDS, _Kind(True, False): 7, _Kind(True, True): 2}


@lru_cache(maxsize=4)
def of_the_day(day: date) -> tuple[Puzzle, ...]:
    random = Random(day.toordinal())
    return tuple(
        _find(random, kind, *gaps) for kind, gaps in zip(_kinds(random), GAPS, strict=True)
    )


def _kinds(random: Random) -> list[_Kind]:
    """Each is drawn alone, so that the answers so far say as little as possible of the next."""
    while True:
        kinds = [
            random.choices(list(weights), list(weights.values()))[0]
            for weights in (*[_KINDS] * (PER_DAY - 1), _HARDEST_KINDS)
        ]
        has_both_answers = len({kind.should_hold for kind in kinds}) == 2
        if has_both_answers and sum(kind.surprises for kind in kinds) >= _LEAST_SURPRISES:
            return kinds


def _find(random: Random, kind: _Kind, least_gap: float, most_gap: float) -> Puzzle:
    """Tries turns at random scores, short of a winning total, until one fits."""
    while True:
        own, opponent = random.choices(_SCORES, k=2)
        rolls = tuple(random.choices(SCORING_FACES, k=random.choices(_DICE_IN_A_TURN)[0]))
        if sum(rolls) not in _TURN_TOTALS or own + sum(rolls) >= DEFAULT_TARGET:
            continue
        puzzle = Puzzle.at(own, opponent, rolls)
        if least_gap <= puzzle.gap < most_gap and _Kind.of(puzzle) == kind:
            return puzzle
