"""What it is about a two-player situation that speaks for the best choice in it.

The choice comes from the solved game. The ground is the plainest fact that points the same way.

>>> grounds(Situation(own=53, opponent=69, turn_total=6))
Grounds(kind=<Ground.LITTLE_AT_RISK: 'little_at_risk'>, points=6)
"""

from enum import StrEnum, auto
from typing import NamedTuple

from piggame.engine import perfect
from piggame.engine.odds import BREAK_EVEN
from piggame.engine.situation import Situation

_TWO_GOOD_ROLLS = 10
_ONE_GOOD_TURN = 20


class Ground(StrEnum):
    # To hold
    WINS_NOW = auto()
    LEAD_TO_KEEP = auto()  # points: the lead after holding
    MUCH_AT_RISK = auto()  # points: the turn total
    # To roll
    NEARLY_THERE = auto()  # points: still needed after this turn total
    RIVAL_NEARLY_THERE = auto()  # points: what the rival needs
    LITTLE_AT_RISK = auto()  # points: the turn total
    STILL_BEHIND = auto()  # points: the gap after holding
    WORTH_THE_RISK = auto()  # points: still needed after this turn total


class Grounds(NamedTuple):
    kind: Ground
    points: int = 0


def grounds(situation: Situation) -> Grounds:
    if situation.holding_wins:
        return Grounds(Ground.WINS_NOW)
    return _to_hold(situation) if perfect.chances(situation).should_hold else _to_roll(situation)


def _to_hold(situation: Situation) -> Grounds:
    own, opponent, turn_total, _ = situation
    lead = own + turn_total - opponent
    if turn_total < BREAK_EVEN and lead > 0:
        return Grounds(Ground.LEAD_TO_KEEP, lead)
    return Grounds(Ground.MUCH_AT_RISK, turn_total)


def _to_roll(situation: Situation) -> Grounds:
    own, opponent, turn_total, target = situation
    reach = own + turn_total
    if target - reach <= _TWO_GOOD_ROLLS:
        return Grounds(Ground.NEARLY_THERE, target - reach)
    if target - opponent <= _ONE_GOOD_TURN:
        return Grounds(Ground.RIVAL_NEARLY_THERE, target - opponent)
    if turn_total < BREAK_EVEN:
        return Grounds(Ground.LITTLE_AT_RISK, turn_total)
    if reach < opponent:
        return Grounds(Ground.STILL_BEHIND, opponent - reach)
    return Grounds(Ground.WORTH_THE_RISK, target - reach)
