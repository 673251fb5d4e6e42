"""A browser's record of finished games."""

from dataclasses import dataclass

from django.db.models import Count, Q

from piggame.engine import notation
from piggame.engine.opponents import OPPONENTS
from piggame.engine.review import review
from piggame.game.state import GameState
from piggame.models import Mode, Result

RECENT_GAMES = 20
GAMES_FOR_A_TREND = 4
_COMPUTERS = "computers"  # stored in place of an opponent's key, when there were several
_CLEAR_CHANGE = 0.15  # a smaller change in the cost of a choice reads as steady


@dataclass(frozen=True)
class Tally:
    opponent: str
    wins: int
    losses: int
    assisted: int


@dataclass(frozen=True)
class Trend:
    """The mean cost of a choice, in the earlier and the later half of the recent games."""

    earlier: float
    later: float
    games: int

    @property
    def direction(self) -> str:
        if abs(self.later - self.earlier) <= _CLEAR_CHANGE * self.earlier + 1e-9:
            return "steady"
        return "falling" if self.later < self.earlier else "rising"


def add(game: GameState) -> None:
    """Counts a finished game for each browser in it. A shared device has no side."""
    if game.scored_winner is None or game.mode is Mode.TOGETHER:
        return
    is_duel = len(game.players) == 2
    moves = notation.parse(game.notation)
    judged = review(moves, game.position.target, game.stand_in_moves) if is_duel else None
    Result.objects.bulk_create(
        Result(
            browser=game.players[index].browser,
            opponent=_opponent_of(game, index),
            won=index == game.scored_winner,
            assisted=game.assisted,
            cost=judged.cost(index) if judged else None,
            choices=len(judged.choices(index)) if judged else 0,
        )
        for index in game.position.remaining
        if game.players[index].browser
    )


def opponent_name(key: str) -> str:
    return {"": "Friends", _COMPUTERS: "Computers"}.get(key) or OPPONENTS[key].name


def tallies(browser: str) -> list[Tally]:
    rows = (
        Result.objects.filter(browser=browser)
        .values_list("opponent")
        .annotate(
            wins=Count("id", filter=Q(won=True)),
            losses=Count("id", filter=Q(won=False)),
            helped=Count("id", filter=Q(assisted=True)),
        )
        .order_by("opponent")
    )
    return [Tally(opponent_name(opponent), *counts) for opponent, *counts in rows]


def recent(browser: str) -> list[Result]:
    return list(Result.objects.filter(browser=browser).order_by("-id")[:RECENT_GAMES])


def trend(browser: str) -> Trend | None:
    """Leaves out games played with help, whose choices were not all the player's."""
    unaided = Result.objects.filter(browser=browser, assisted=False, choices__gt=0)
    newest_first = list(unaided.order_by("-id")[:RECENT_GAMES])
    if len(newest_first) < GAMES_FOR_A_TREND:
        return None
    half = len(newest_first) // 2
    later, earlier = newest_first[:half], newest_first[half:]
    return Trend(_cost_per_choice(earlier), _cost_per_choice(later), len(newest_first))


def forget(browser: str) -> None:
    Result.objects.filter(browser=browser).delete()


def _opponent_of(game: GameState, player: int) -> str:
    keys = [each.computer for index, each in enumerate(game.players) if index != player]
    if not all(keys):
        return ""
    return keys[0] if len(keys) == 1 else _COMPUTERS


def _cost_per_choice(results: list[Result]) -> float:
    return sum(each.cost or 0 for each in results) / sum(each.choices for each in results)
