"""The computer players: our own, which have names, and those that are designed from four parts.

>>> BEGINNER.holds(Situation(own=35, opponent=0, turn_total=19))
False
>>> BEGINNER.reason_to_hold(Situation(own=35, opponent=0, turn_total=20))
Statement(fact=<Fact.REACHED_LIMIT: 'reached_limit'>, values={'points': 20})
>>> opponent(Design(hold_at=24, rolls=4).key)
Design(hold_at=24, rolls=4, chase=0, race_from=0)
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import asdict, astuple, dataclass
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple, Self

from piggame.engine import perfect
from piggame.engine.rules import MAX_PLAYERS
from piggame.engine.situation import Situation

# A strategy as a plain function of (score, other, turn_total), which is true to hold.
HoldFunction = Callable[[int, int, int], bool]

PART_VALUES = range(101)  # of each part of a design; 0 turns it off
_DESIGN_KEY = re.compile("d" + "-".join(["(0|[1-9][0-9]?|100)"] * 4))


class Fact(StrEnum):
    """What our own opponents can say of their play."""

    # Rules
    HOLDS_AT = auto()
    KEEPS_PACE = auto()
    PLAYS_BEST = auto()
    DESIGNED = auto()
    # Reasons to hold
    REACHED_TARGET = auto()
    REACHED_LIMIT = auto()
    ROLLED_ENOUGH = auto()
    KEPT_PACE = auto()
    BEST_CHANCE = auto()


class Statement(NamedTuple):
    """A fact and its values, for a page to word in any language."""

    fact: Fact
    values: dict[str, float]

    @classmethod
    def of(cls, fact: Fact, **values: float) -> Self:
        return cls(fact, values)


class Opponent(ABC):
    """A fixed way to play. Every opponent holds when that wins.

    What it says is a Statement, or else a sentence that is shown as it stands.
    """

    name: str
    max_players = MAX_PLAYERS

    @property
    @abstractmethod
    def key(self) -> str:
        """Stored with each game: at most 16 characters, and never renamed."""

    @abstractmethod
    def rule(self, target: int) -> Statement | str:
        """How it plays."""

    @abstractmethod
    def reason_to_bank(self, situation: Situation) -> Statement | str | None:
        """Why it holds a turn total that does not win yet, or None to roll on."""

    def reason_to_hold(self, situation: Situation, rolls: int = 0) -> Statement | str | None:
        """`rolls` is how many the turn has had. Only a design counts them."""
        if situation.turn_total == 0:
            return None
        if situation.holding_wins:
            return Statement.of(Fact.REACHED_TARGET)
        return self.reason_to_bank(situation)

    def holds(self, situation: Situation, rolls: int = 0) -> bool:
        return self.reason_to_hold(situation, rolls) is not None


@dataclass(frozen=True)
class Design(Opponent):
    """A strategy made of four parts, each of which is off at 0."""

    hold_at: int = 0  # hold at this turn total
    rolls: int = 0  # also hold after this many rolls
    chase: int = 0  # add 1 to hold_at for every so many points behind, and take 1 off when ahead
    race_from: int = 0  # once either score is this high, ignore the rest and roll for the win

    name = "Robot"

    def __post_init__(self) -> None:
        for part, value in asdict(self).items():
            if type(value) is not int or value not in PART_VALUES:
                limit = PART_VALUES[-1]
                raise ValueError(f"{part} is a whole number from 0 to {limit}, not {value!r}.")

    @property
    def key(self) -> str:
        return "d" + "-".join(map(str, astuple(self)))

    def rule(self, target: int) -> Statement:
        return Statement.of(Fact.DESIGNED, **asdict(self))

    def races(self, own: int, opponent: int) -> bool:
        return 0 < self.race_from <= max(own, opponent)

    def aim(self, behind: int) -> int | None:
        """The turn total at which it holds, when it is not racing."""
        if not (self.hold_at and self.chase):
            return self.hold_at or None
        extra = (2 * behind + self.chase) // (2 * self.chase)  # to the nearest, with halves up
        return max(1, self.hold_at + extra)

    def reason_to_bank(self, situation: Situation) -> Statement | None:
        own, opponent, turn_total, _ = situation
        aim = self.aim(behind=opponent - own)
        if self.races(own, opponent) or aim is None or turn_total < aim:
            return None
        is_fixed = not (self.chase or self.race_from)
        return Statement.of(Fact.REACHED_LIMIT if is_fixed else Fact.KEPT_PACE, points=aim)

    def reason_to_hold(self, situation: Situation, rolls: int = 0) -> Statement | str | None:
        if reason := super().reason_to_hold(situation):
            return reason
        if 0 < self.rolls <= rolls and not self.races(situation.own, situation.opponent):
            return Statement.of(Fact.ROLLED_ENOUGH, rolls=self.rolls)
        return None


class HoldAt(Opponent):
    def __init__(self, holds_at: int, name: str = "") -> None:
        self.holds_at = holds_at
        self.name = name or f"Hold at {holds_at}"

    @property
    def key(self) -> str:
        return self.name.lower()

    def rule(self, target: int) -> Statement:
        return Statement.of(Fact.HOLDS_AT, points=self.holds_at)

    def reason_to_bank(self, situation: Situation) -> Statement | None:
        if situation.turn_total < self.holds_at:
            return None
        return Statement.of(Fact.REACHED_LIMIT, points=self.holds_at)


class Steady(Opponent):
    """Neller and Presser's "keep pace and end race"."""

    key = "steady"
    name = "Steady"

    def rule(self, target: int) -> Statement:
        race_from = self.design(target).race_from
        return Statement.of(Fact.KEEPS_PACE, points=race_from, target=target)

    def reason_to_bank(self, situation: Situation) -> Statement | None:
        return self.design(situation.target).reason_to_bank(situation)

    @staticmethod
    @cache
    def design(target: int) -> Design:
        """It races from 71 in a game to 100, and from the same share of a shorter one."""
        return Design(hold_at=21, chase=8, race_from=(71 * target + 50) // 100)


class Perfect(Opponent):
    key = "perfect"
    name = "Perfect"
    max_players = 2

    def rule(self, target: int) -> Statement:
        return Statement.of(Fact.PLAYS_BEST)

    def reason_to_bank(self, situation: Situation) -> Statement | None:
        chances = perfect.chances(situation)
        if not chances.should_hold:
            return None
        return Statement.of(Fact.BEST_CHANCE, chance=min(chances.best, 0.99))


PIGLET = HoldAt(6, "Piglet")
BEGINNER = HoldAt(20, "Beginner")
STEADY = Steady()
PERFECT = Perfect()
# From the gentlest to the hardest.
OPPONENTS: dict[str, Opponent] = {each.key: each for each in (PIGLET, BEGINNER, STEADY, PERFECT)}


def opponent(key: str) -> Opponent:
    """One of ours, or the design that the key spells out. Raises KeyError for any other key."""
    if parts := _DESIGN_KEY.fullmatch(key):
        return Design(*map(int, parts.groups()))
    return OPPONENTS[key]


def is_opponent(key: str) -> bool:
    return key in OPPONENTS or _DESIGN_KEY.fullmatch(key) is not None
