"""What a browser's record says of how its player is getting on."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from piggame.engine import trends
from piggame.engine.opponents import OPPONENTS
from piggame.engine.review import MISTAKE
from piggame.game import records

GAMES_FOR_A_CHART = 4
GAMES_FOR_A_TREND = 10  # with fewer, no difference is rare enough
_RAREST = 0.0005  # twenty games can show little that is rarer
_CLEAR_CHANGE = 0.15  # a smaller share of the cost of a choice reads as steady
_LEAST_CHANGE = MISTAKE / 10  # and so does less than one small mistake in ten choices

_LOOKED_BACK = 100  # games, so that a long record costs no more than a short one
_LATEST_GAMES = 5
_WINS_TO_MOVE_UP = 3
_NEXT_OPPONENT = dict(pairwise(OPPONENTS))


class RecentGame(NamedTuple):
    """Each field is one of Result's."""

    opponent: str
    rivalry_id: int | None
    target: int | None
    won: bool
    assisted: bool
    cost: float | None
    choices: int


class Direction(StrEnum):
    TOO_EARLY = "too-early"
    UNCLEAR = "unclear"
    FALLING = "falling"
    STEADY = "steady"
    RISING = "rising"


@dataclass(frozen=True)
class Trend:
    """The mean cost of a choice: in each recent game, oldest first, and in each half of them."""

    costs: tuple[float, ...]
    earlier: float
    later: float
    shift: trends.Shift
    games: int  # played without help, of which `costs` has the latest

    @property
    def rare(self) -> float:
        """How seldom chance must give a difference, for it to be called a change.

        People look again after every game, so each look is stricter than the last. Of those who
        never change, fewer than one in twenty is then told otherwise in a hundred games.
        """
        return max(1 / max(self.games, GAMES_FOR_A_TREND) ** 2, _RAREST)

    @property
    def games_to_a_chart(self) -> int:
        return max(GAMES_FOR_A_CHART - len(self.costs), 0)

    @property
    def games_to_a_trend(self) -> int:
        return max(GAMES_FOR_A_TREND - len(self.costs), 0)

    @property
    def direction(self) -> Direction:
        if self.games_to_a_trend:
            return Direction.TOO_EARLY
        if self.shift.by_chance >= self.rare:
            return Direction.UNCLEAR
        change = self.earlier - self.later if self.shift.is_fall else self.later - self.earlier
        if change <= max(_CLEAR_CHANGE * self.earlier, _LEAST_CHANGE):
            return Direction.STEADY
        return Direction.FALLING if self.shift.is_fall else Direction.RISING


class StepUp(NamedTuple):
    beaten: str
    wins: int
    games: int
    suggested: str


def lately(browser: str) -> list[RecentGame]:
    """Newest first."""
    rows = records.own_results(browser).values_list(*RecentGame._fields)
    return [RecentGame(*row) for row in rows[:_LOOKED_BACK]]


def trend(played: Sequence[RecentGame]) -> Trend:
    """Leaves out games played with help, whose choices were not all the player's."""
    unaided = [game for game in played if game.choices and not game.assisted]
    games = unaided[: records.RECENT_GAMES][::-1]
    half = len(games) // 2
    costs = tuple(_cost_per_choice([game]) for game in games)
    # One way of playing costs more against some opponents, and to some targets, than others.
    alike: dict[object, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    for number, game in enumerate(games):
        alike[game.rivalry_id, game.target][number >= half].append(costs[number])
    shift = trends.shift(trends.Stratum(*halves) for halves in alike.values())
    earlier, later = _cost_per_choice(games[:half]), _cost_per_choice(games[half:])
    return Trend(costs, earlier, later, shift, len(unaided))


def wins_in_a_row(browser: str) -> int:
    results = records.own_results(browser)
    last_loss = results.filter(won=False).values_list("id", flat=True).first()
    return results.filter(id__gt=last_loss or 0).count()


def step_up(played: Sequence[RecentGame]) -> StepUp | None:
    """The next computer, when the one that was played last is being beaten without help."""
    last = next((game.opponent for game in played if game.opponent in OPPONENTS), "")
    if last not in _NEXT_OPPONENT:
        return None
    latest = [game for game in played if game.opponent == last and not game.assisted]
    outcomes = [game.won for game in latest[:_LATEST_GAMES]]
    if sum(outcomes) < _WINS_TO_MOVE_UP:
        return None
    return StepUp(last, sum(outcomes), len(outcomes), _NEXT_OPPONENT[last])


def _cost_per_choice(games: Sequence[RecentGame]) -> float:
    choices = sum(each.choices for each in games)
    return sum(each.cost or 0 for each in games) / choices if choices else 0.0
