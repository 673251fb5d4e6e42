"""Roll or hold? Five puzzles for each day, drawn from the solved game by the date.

>>> easiest, *_, hardest = of_the_day(date(2026, 1, 2))
>>> easiest.situation, easiest.should_hold
(Situation(own=11, opponent=31, turn_total=6, target=100), False)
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
_DICE_IN_A_TURN = 10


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
        return _gap(self.chances)

    @property
    def is_toss_up(self) -> bool:
        return self.gap < MISTAKE and not self.position.holding_wins

    def accepts(self, *, holding: bool) -> bool:
        return holding == self.should_hold or self.is_toss_up


class _Kind(NamedTuple):
    should_hold: bool
    beginner_holds: bool

    @property
    def surprises(self) -> bool:
        return self.should_hold != self.beginner_holds


_HOLD = _Kind(should_hold=True, beginner_holds=True)
_ROLL = _Kind(should_hold=False, beginner_holds=False)
_ROLL_PAST_20 = _Kind(should_hold=False, beginner_holds=True)
_HOLD_BELOW_20 = _Kind(should_hold=True, beginner_holds=False)

# Weighted so that each place in the day is a hold about half of the time.
_KINDS = {_HOLD: 13, _ROLL_PAST_20: 5, _ROLL: 2}
# Holding below 20 is never better by much, so only the hardest puzzle can ask for it.
_HARDEST_KINDS = {**_KINDS, _HOLD: 7, _HOLD_BELOW_20: 2}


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
    """Goes back through long turns at random scores, roll by roll, until a choice fits."""
    while True:
        own, opponent = random.choices(_SCORES, k=2)
        dice = tuple(random.choices(SCORING_FACES, k=_DICE_IN_A_TURN))
        for rolled in range(len(dice), 0, -1):
            situation = Situation(own, opponent, sum(dice[:rolled]))
            if situation.turn_total not in _TURN_TOTALS or situation.holding_wins:
                continue
            if BEGINNER.holds(situation) != kind.beginner_holds:
                continue
            chances = perfect.chances(situation)
            if chances.should_hold == kind.should_hold and least_gap <= _gap(chances) < most_gap:
                return Puzzle.at(own, opponent, dice[:rolled])


def _gap(chances: perfect.Chances) -> float:
    return abs(chances.roll - (chances.hold or 0.0))
