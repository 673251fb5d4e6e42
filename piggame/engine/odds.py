"""Exact odds for fixed ways to play: of one roll and one turn. Nothing is sampled.

>>> round(turn_outcomes(holds_at=20)[0], 4)
0.6245
>>> round(mean_turn(holds_at=20), 2)
8.14
"""

from typing import NamedTuple

from piggame.engine.rules import FACES, SCORING_FACES

# At this turn total, one more roll wins as much as it loses.
BREAK_EVEN = sum(SCORING_FACES)

# The chance of each number of points that a turn can bank. A bust banks 0.
Outcomes = dict[int, float]


class Duel(NamedTuple):
    """One side's chance to win a whole game."""

    starting: float
    second: float

    @property
    def overall(self) -> float:
        """When a coin decides who starts."""
        return (self.starting + self.second) / 2


def mean_gain(turn_total: int) -> float:
    """What one more roll adds to this turn total on average, counting the 1 that wipes it."""
    return (BREAK_EVEN - turn_total) / len(FACES)


def turn_outcomes(holds_at: int) -> Outcomes:
    outcomes = {0: 0.0}
    reaching = {0: 1.0}
    while reaching:
        turn_total = min(reaching)
        chance = reaching.pop(turn_total)
        if turn_total and turn_total >= holds_at:
            outcomes[turn_total] = chance
            continue
        share = chance / len(FACES)
        outcomes[0] += share
        for face in SCORING_FACES:
            reaching[turn_total + face] = reaching.get(turn_total + face, 0.0) + share
    return outcomes


def mean_turn(holds_at: int) -> float:
    return sum(points * chance for points, chance in turn_outcomes(holds_at).items())


def mean_turns(highest: int) -> dict[int, float]:
    """`mean_turn` of every rule from "hold at 1" up, in one pass.

    Holding one point later adds one roll to just those turns that land on the earlier total.
    """
    landing = [1.0]  # the chance that a turn which is never held passes through each total
    means = {}
    mean = 0.0
    for total in range(highest):
        mean += landing[total] * mean_gain(total)
        means[total + 1] = mean
        sources = (total + 1 - face for face in SCORING_FACES)
        landing.append(sum(landing[source] for source in sources if source >= 0) / len(FACES))
    return means
