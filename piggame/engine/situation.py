"""What a player knows when choosing. It is all that a strategy or the solver is ever handed."""

from typing import NamedTuple, Self

from piggame.engine.rules import DEFAULT_TARGET, Position


class Situation(NamedTuple):
    own: int
    opponent: int
    turn_total: int
    target: int = DEFAULT_TARGET

    @classmethod
    def of(cls, position: Position) -> Self:
        """As the player to move sees it. Of several opponents, the leader counts."""
        mover = position.to_move
        rivals = [position.banked[player] for player in position.remaining if player != mover]
        return cls(
            position.banked[mover], max(rivals, default=0), position.turn_total, position.target
        )

    @property
    def holding_wins(self) -> bool:
        return self.own + self.turn_total >= self.target
