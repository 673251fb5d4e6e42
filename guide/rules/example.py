"""The guide's worked examples, played through the engine so that they cannot go wrong."""

from dataclasses import dataclass

from piggame.engine import notation
from piggame.engine.rules import DEFAULT_TARGET, Ending, Position, replay

# What can follow the example's three rolls, in notation.
BRANCHES = {"hold": "h", "bust": "1", "five": "5", "five-hold": "5h"}


@dataclass(frozen=True)
class ExampleTurn:
    """One turn of the first player's, as far as it has gone."""

    position: Position

    @property
    def ending(self) -> Ending | None:
        return self.position.last_turn.ending if self.position.last_turn else None

    @property
    def rolls(self) -> tuple[int, ...]:
        return (self.position.last_turn or self.position).rolls

    @property
    def points(self) -> int:
        """What the turn has at risk, or else what it banked or lost."""
        ended = self.position.last_turn
        return ended.points if ended else self.turn_total

    @property
    def turn_total(self) -> int:
        return self.position.turn_total

    @property
    def banked(self) -> int:
        return self.position.banked[0]

    @property
    def track(self) -> tuple[float, float]:
        """The banked score, and its reach with the turn total, as percentages of the target."""
        scale = 100 / self.position.target
        return self.banked * scale, (self.banked + self.turn_total) * scale


def scoring(branch: str = "") -> ExampleTurn:
    """35 banked, then 4, 6 and 3. With no known branch, the choice is still open."""
    return _turn(35, "463" + BRANCHES.get(branch, ""))


def winning(branch: str = "") -> ExampleTurn:
    """92 banked, then 5 and 6."""
    return _turn(92, "56" + BRANCHES.get(branch, ""))


def _turn(banked: int, moves: str) -> ExampleTurn:
    return ExampleTurn(replay(Position(DEFAULT_TARGET, (banked, 0)), notation.parse(moves)))
