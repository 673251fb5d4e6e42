"""Exact odds for fixed ways to play: of one roll, one turn and a whole game. Nothing is sampled.

>>> round(turn_outcomes(holds_at=20)[0], 4)
0.6245
>>> round(mean_turn(holds_at=20), 2)
8.14
"""

from collections.abc import Callable
from typing import NamedTuple

from piggame.engine.opponents import Opponent
from piggame.engine.rules import FACES, SCORING_FACES
from piggame.engine.situation import Situation

# At this turn total, one more roll wins as much as it loses.
BREAK_EVEN = sum(SCORING_FACES)

# The chance of each number of points that a turn can bank. A bust banks 0.
Outcomes = dict[int, float]
# plan[own][opponent] is how a player's turn can end at those scores.
Plan = list[list[Outcomes]]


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
    return _outcomes(lambda turn_total: turn_total >= holds_at)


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


def plan(player: Opponent, target: int) -> Plan:
    def outcomes(own: int, opponent: int) -> Outcomes:
        return _outcomes(lambda total: player.holds(Situation(own, opponent, total, target)))

    return [[outcomes(own, opponent) for opponent in range(target)] for own in range(target)]


def duel(ours: Plan, theirs: Plan) -> Duel:
    """Our chance against them, worked back from the highest scores, which only ever rise."""
    target = len(ours)
    # Our chance at [our score][their score], at the start of our turn and of theirs.
    our_turn = [[0.0] * target for _ in range(target)]
    their_turn = [[0.0] * target for _ in range(target)]
    for us in reversed(range(target)):
        for them in reversed(range(target)):
            after_our_hold = sum(
                chance * (their_turn[us + points][them] if us + points < target else 1)
                for points, chance in ours[us][them].items()
                if points
            )
            after_their_hold = sum(
                chance * our_turn[us][them + points]
                for points, chance in theirs[them][us].items()
                if points and them + points < target
            )
            we_bust, they_bust = ours[us][them][0], theirs[them][us][0]
            # Two busts in a row lead back here, so the chance is a geometric series.
            win = (after_our_hold + we_bust * after_their_hold) / (1 - we_bust * they_bust)
            our_turn[us][them] = win
            their_turn[us][them] = after_their_hold + they_bust * win
    return Duel(our_turn[0][0], their_turn[0][0])


def _outcomes(holds: Callable[[int], bool]) -> Outcomes:
    outcomes = {0: 0.0}
    reaching = {0: 1.0}
    while reaching:
        turn_total = min(reaching)
        chance = reaching.pop(turn_total)
        if turn_total and holds(turn_total):
            outcomes[turn_total] = chance
            continue
        share = chance / len(FACES)
        outcomes[0] += share
        for face in SCORING_FACES:
            reaching[turn_total + face] = reaching.get(turn_total + face, 0.0) + share
    return outcomes
