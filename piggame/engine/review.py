"""Judges the choices in a two-player game, in win chance under perfect play.

The cost of a choice is the chance after the best choice, less the chance after the one made.
With the figures of `luck`, nothing is left over. For either player,

    last chance - first chance = own luck - opponent's luck - own cost + opponent's cost

>>> from piggame.engine.notation import parse
>>> game = review(parse("6h 66666h"), target=30)
>>> game.position.winner, round(game.cost(0), 2)
(1, 0.11)
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from piggame.engine import perfect
from piggame.engine.rules import DEFAULT_TARGET, Hold, Leave, Move, Position, steps
from piggame.engine.situation import Situation

# A choice that throws away one game in a thousand. Beginner makes about two in a game to 100.
MISTAKE = 0.001


@dataclass(frozen=True, slots=True)
class Step:
    """One roll or hold. The cost is the mover's."""

    before: Position
    move: Move
    after: Position
    chances: perfect.Chances
    cost: float
    by_stand_in: bool

    @property
    def player(self) -> int:
        return self.before.to_move

    @property
    def was_a_choice(self) -> bool:
        """False for the first roll of a turn, which is forced."""
        return self.chances.hold is not None

    @property
    def is_mistake(self) -> bool:
        """A stand-in's choice is never the player's mistake."""
        return self.cost >= MISTAKE and not self.by_stand_in


@dataclass(frozen=True, slots=True)
class Review:
    opening: Position
    steps: tuple[Step, ...]

    @property
    def position(self) -> Position:
        """Where the review stops: at the win, or where play broke off."""
        return self.steps[-1].after if self.steps else self.opening

    def choices(self, player: int) -> list[Step]:
        """The choices that were the player's own."""
        return [
            step
            for step in self.steps
            if step.player == player and step.was_a_choice and not step.by_stand_in
        ]

    def cost(self, player: int) -> float:
        return sum(step.cost for step in self.choices(player))

    def stand_in_cost(self, player: int) -> float:
        """What a stand-in's choices cost this side. It is not charged to the player."""
        return sum(step.cost for step in self.steps if step.player == player and step.by_stand_in)


def review(
    moves: Iterable[Move], target: int = DEFAULT_TARGET, stand_in_moves: Collection[int] = ()
) -> Review:
    """Reviews a game as far as it goes. `stand_in_moves` counts moves from 0."""
    opening = Position.opening(2, target)
    return review_steps(opening, steps(opening, moves), stand_in_moves)


def review_steps(
    opening: Position,
    played: Iterable[tuple[Position, Move, Position]],
    stand_in_moves: Collection[int] = (),
) -> Review:
    """The same, for a game that has been replayed already."""
    stood_in = set(stand_in_moves)
    judged = (
        _judge(before, move, after, by_stand_in=number in stood_in)
        for number, (before, move, after) in enumerate(played)
        if not isinstance(move, Leave)
    )
    return Review(opening, tuple(judged))


def _judge(before: Position, move: Move, after: Position, *, by_stand_in: bool) -> Step:
    chances = perfect.chances(Situation.of(before))
    chosen = chances.hold if isinstance(move, Hold) and chances.hold is not None else chances.roll
    return Step(before, move, after, chances, chances.best - chosen, by_stand_in)
