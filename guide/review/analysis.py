"""The figures of a review: luck and chances for any number of players, and choices for two."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from guide.review.played import PlayedGame
from piggame.engine import fortunes, luck, perfect, race
from piggame.engine.review import Review, Step, review_steps
from piggame.engine.rules import MIN_PLAYERS, Leave, Move, Position, Roll, ended_turn

# One game in a hundred. Nobody is blamed for less, and no roll is singled out for less.
MATTERS = 0.01


class CostlyChoice(NamedTuple):
    turn: int
    step: Step


class BigRoll(NamedTuple):
    turn: int
    swing: luck.Swing


@dataclass(frozen=True)
class Analysis:
    """Lists by player are in playing order."""

    game: PlayedGame
    dice: list[fortunes.Account]
    first_chances: list[float]
    chances_after_turn: list[list[float]]
    last_chances: list[float]
    biggest_roll: BigRoll | None
    choices: Review | None  # only the game for two is solved
    mistakes: list[CostlyChoice]  # those that matter, the costliest first

    @property
    def lucks(self) -> list[float]:
        return [each.luck for each in self.dice]

    @property
    def chances_before_leaving(self) -> list[float]:
        """What dice and choices add up to. A forfeit is neither."""
        return _chances(self.choices.position) if self.choices else self.last_chances


def analyse(game: PlayedGame) -> Analysis:
    swings = luck.swings(game.steps)
    choices = None
    if len(game.players) == MIN_PLAYERS:
        choices = review_steps(game.opening, game.steps, game.stand_in_moves)
    return Analysis(
        game=game,
        dice=fortunes.accounts(swings, game.end),
        first_chances=_chances(game.opening),
        chances_after_turn=[
            _chances(after) for before, _, after in game.steps if ended_turn(before, after)
        ],
        last_chances=_chances(game.end),
        biggest_roll=_biggest_roll(game, swings),
        choices=choices,
        mistakes=_mistakes(game, choices) if choices else [],
    )


def is_big_mistake(step: Step) -> bool:
    return step.is_mistake and step.cost >= MATTERS


def _chances(position: Position) -> list[float]:
    if len(position.banked) > MIN_PLAYERS:
        return race.chances(position)
    return [perfect.win_chance(position, player) for player in range(MIN_PLAYERS)]


def _mistakes(game: PlayedGame, choices: Review) -> list[CostlyChoice]:
    turns = (turn for turn, move in _turn_of_each_move(game) if not isinstance(move, Leave))
    made = map(CostlyChoice, turns, choices.steps)
    return sorted((each for each in made if is_big_mistake(each.step)), key=lambda m: -m.step.cost)


def _biggest_roll(game: PlayedGame, swings: list[luck.Swing]) -> BigRoll | None:
    """In a game that was won, the biggest of those that helped the winner."""

    def size(roll: BigRoll) -> float:
        swing = roll.swing
        if swing.before.holding_wins and swing.luck > 0:
            return 0  # it only kept a win that was in hand already
        if not game.played_out:
            return abs(swing.luck)
        return swing.luck if swing.player == game.end.winner else -swing.luck

    turns = (turn for turn, move in _turn_of_each_move(game) if isinstance(move, Roll))
    biggest = max(map(BigRoll, turns, swings), key=size, default=None)
    return biggest if biggest and size(biggest) >= MATTERS else None


def _turn_of_each_move(game: PlayedGame) -> Iterator[tuple[int, Move]]:
    turn = 1
    for before, move, after in game.steps:
        yield turn, move
        turn += ended_turn(before, after) is not None
