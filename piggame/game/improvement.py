"""What a browser's record says of how its player is getting on."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from piggame.engine.opponents import OPPONENTS
from piggame.engine.review import MISTAKE
from piggame.game import records
from piggame.models import Result

GAMES_FOR_A_TREND = 4
_CLEAR_CHANGE = 0.15  # a smaller share of the cost of a choice reads as steady
_LEAST_CHANGE = MISTAKE / 10  # and so does less than one small mistake in ten choices

_LATEST_GAMES = 5
_WINS_TO_MOVE_UP = 3
_NEXT_OPPONENT = dict(pairwise(OPPONENTS))


class Direction(StrEnum):
    FALLING = "falling"
    STEADY = "steady"
    RISING = "rising"


@dataclass(frozen=True)
class Trend:
    """The mean cost of a choice: in each recent game, oldest first, and in each half of them."""

    costs: tuple[float, ...]
    earlier: float
    later: float

    @property
    def direction(self) -> Direction:
        if abs(self.later - self.earlier) <= max(_CLEAR_CHANGE * self.earlier, _LEAST_CHANGE):
            return Direction.STEADY
        return Direction.FALLING if self.later < self.earlier else Direction.RISING


class StepUp(NamedTuple):
    beaten: str
    wins: int
    games: int
    suggested: str


def trend(browser: str) -> Trend | None:
    """Leaves out games played with help, whose choices were not all the player's."""
    unaided = records.own_results(browser).filter(assisted=False, choices__gt=0)
    games = list(unaided[: records.RECENT_GAMES])[::-1]
    if len(games) < GAMES_FOR_A_TREND:
        return None
    half = len(games) // 2
    costs = tuple(_cost_per_choice([game]) for game in games)
    return Trend(costs, _cost_per_choice(games[:half]), _cost_per_choice(games[half:]))


def wins_in_a_row(browser: str) -> int:
    results = records.own_results(browser)
    last_loss = results.filter(won=False).values_list("id", flat=True).first()
    return results.filter(id__gt=last_loss or 0).count()


def step_up(browser: str) -> StepUp | None:
    """The next computer, when the one that was played last is being beaten without help."""
    results = records.own_results(browser).filter(opponent__in=OPPONENTS)
    last = results.first()
    if last is None or last.opponent not in _NEXT_OPPONENT:
        return None
    latest = results.filter(opponent=last.opponent, assisted=False)[:_LATEST_GAMES]
    wins = sum(each.won for each in latest)
    if wins < _WINS_TO_MOVE_UP:
        return None
    return StepUp(last.opponent, wins, len(latest), _NEXT_OPPONENT[last.opponent])


def _cost_per_choice(results: list[Result]) -> float:
    return sum(each.cost or 0 for each in results) / sum(each.choices for each in results)
