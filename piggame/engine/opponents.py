"""The computer players.

>>> BEGINNER.holds(Situation(own=35, opponent=0, turn_total=19))
False
>>> BEGINNER.reason_to_hold(Situation(own=35, opponent=0, turn_total=20))
'It always holds at 20 or more.'
>>> said = BEGINNER.rule(target=100)
>>> said.fact.name, said.values
('HOLDS_AT', {'points': 20})
"""

from abc import ABC, abstractmethod
from enum import Enum
from typing import Self

from piggame.engine import perfect
from piggame.engine.rules import MAX_PLAYERS
from piggame.engine.situation import Situation


class Fact(Enum):
    """What our own opponents can say of their play, with its English."""

    HOLDS_AT = "Holds at {points}, or when holding wins."
    KEEPS_PACE = (
        "Holds at 21, plus 1 for every 8 points it is behind (less when ahead). "
        "Once anyone has {points} of {target}, it rolls until holding wins."
    )
    PLAYS_BEST = "Always makes the choice with the best chance to win. Two-player games only."
    REACHED_TARGET = "That reaches the target."
    REACHED_LIMIT = "It always holds at {points} or more."
    KEPT_PACE = "At this score, {points} keeps pace."
    BEST_CHANCE = "Holding leaves its best chance, {chance:.0%}."


class Statement(str):
    """An English sentence that keeps its fact and values, for a page to word in any language."""

    fact: Fact
    values: dict[str, float]

    @classmethod
    def of(cls, fact: Fact, **values: float) -> Self:
        statement = cls(fact.value.format(**values))
        statement.fact, statement.values = fact, values
        return statement


class Opponent(ABC):
    """A fixed way to play. Every opponent holds when that wins."""

    key: str
    name: str
    max_players = MAX_PLAYERS

    @abstractmethod
    def rule(self, target: int) -> str:
        """How it plays, in a sentence."""

    @abstractmethod
    def reason_to_bank(self, situation: Situation) -> str | None:
        """Why it holds a turn total that does not win yet, or None to roll on."""

    def reason_to_hold(self, situation: Situation) -> str | None:
        if situation.turn_total == 0:
            return None
        if situation.holding_wins:
            return Statement.of(Fact.REACHED_TARGET)
        return self.reason_to_bank(situation)

    def holds(self, situation: Situation) -> bool:
        return self.reason_to_hold(situation) is not None


class HoldAt(Opponent):
    def __init__(self, holds_at: int, name: str = "") -> None:
        self.holds_at = holds_at
        self.name = name or f"Hold at {holds_at}"
        self.key = self.name.lower()

    def rule(self, target: int) -> str:
        return Statement.of(Fact.HOLDS_AT, points=self.holds_at)

    def reason_to_bank(self, situation: Situation) -> str | None:
        if situation.turn_total < self.holds_at:
            return None
        return Statement.of(Fact.REACHED_LIMIT, points=self.holds_at)


class Steady(Opponent):
    """Neller and Presser's "keep pace and end race"."""

    key = "steady"
    name = "Steady"

    def rule(self, target: int) -> str:
        return Statement.of(Fact.KEEPS_PACE, points=self.race_from(target), target=target)

    def reason_to_bank(self, situation: Situation) -> str | None:
        own, opponent, turn_total, target = situation
        aim = 21 + (opponent - own + 4) // 8  # adding 4 rounds halves up
        if max(own, opponent) >= self.race_from(target) or turn_total < aim:
            return None
        return Statement.of(Fact.KEPT_PACE, points=aim)

    @staticmethod
    def race_from(target: int) -> int:
        """71 in a game to 100, and the same share of a shorter one."""
        return (71 * target + 50) // 100


class Perfect(Opponent):
    key = "perfect"
    name = "Perfect"
    max_players = 2

    def rule(self, target: int) -> str:
        return Statement.of(Fact.PLAYS_BEST)

    def reason_to_bank(self, situation: Situation) -> str | None:
        chances = perfect.chances(situation)
        if not chances.should_hold:
            return None
        return Statement.of(Fact.BEST_CHANCE, chance=min(chances.best, 0.99))


BEGINNER = HoldAt(20, "Beginner")
STEADY = Steady()
PERFECT = Perfect()
OPPONENTS: dict[str, Opponent] = {each.key: each for each in (BEGINNER, STEADY, PERFECT)}
