"""Luck against choices in a two-player game, arranged for the page."""

from dataclasses import dataclass
from typing import NamedTuple

from guide.review.played import PlayedGame, Player
from guide.review.plots import ChanceChart, chance_chart
from guide.review.verdict import Reason, reason_for_win
from piggame.engine import perfect
from piggame.engine.review import Review, Step, review
from piggame.engine.rules import ended_turn
from piggame.engine.situation import Situation

_DECISIONS_SHOWN = 3


class Side(NamedTuple):
    """One player's account, in win chance."""

    player: Player
    first_chance: float
    luck: float
    cost: float
    stand_in_cost: float
    last_chance: float
    mistakes: int


class Decision(NamedTuple):
    turn: int
    player: Player
    situation: Situation
    chances: perfect.Chances
    cost: float


@dataclass(frozen=True)
class Analysis:
    sides: list[Side]
    reason: Reason | None  # None unless the game was played to a win
    costliest: list[Decision]
    chart: ChanceChart
    # The player whom the chart follows, and their chance after each finished turn.
    followed: Player
    chance_after_turn: list[float]

    @property
    def favourite(self) -> Side:
        return max(self.sides, key=lambda side: side.last_chance)


def analyse(game: PlayedGame) -> Analysis | None:
    """None for three or four players: only the two-player game is solved."""
    if len(game.players) != 2:
        return None
    judged = review(game.moves, game.opening.target, game.stand_in_moves)
    winner = judged.position.winner
    followed = game.reader or game.players[0]
    chances = [perfect.win_chance(step.after, followed.number) for step in judged.steps]
    return Analysis(
        sides=[_side(judged, player) for player in game.players],
        reason=None if winner is None else reason_for_win(judged, winner),
        costliest=_costliest(judged, game.players),
        chart=chance_chart(judged, perfect.win_chance(game.opening, followed.number), chances),
        followed=followed,
        chance_after_turn=[
            chance for step, chance in zip(judged.steps, chances, strict=True) if _ends_turn(step)
        ],
    )


def _side(judged: Review, player: Player) -> Side:
    number = player.number
    return Side(
        player=player,
        first_chance=perfect.win_chance(judged.opening, number),
        luck=judged.luck(number),
        cost=judged.cost(number),
        stand_in_cost=judged.stand_in_cost(number),
        last_chance=perfect.win_chance(judged.position, number),
        mistakes=sum(step.is_mistake for step in judged.choices(number)),
    )


def _costliest(judged: Review, players: list[Player]) -> list[Decision]:
    mistakes = []
    turn = 1
    for step in judged.steps:
        if step.is_mistake:
            situation = Situation.of(step.before)
            mistakes.append(
                Decision(turn, players[step.player], situation, step.chances, step.cost)
            )
        turn += _ends_turn(step)
    return sorted(mistakes, key=lambda mistake: mistake.cost, reverse=True)[:_DECISIONS_SHOWN]


def _ends_turn(step: Step) -> bool:
    return ended_turn(step.before, step.after) is not None
