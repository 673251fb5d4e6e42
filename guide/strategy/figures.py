"""The numbers that the guide's prose quotes. Each comes from the engine."""

from guide.strategy import shipped
from piggame.display.opponents import opponent_name
from piggame.engine import odds, perfect
from piggame.engine.opponents import BEGINNER, OPPONENTS, PERFECT
from piggame.engine.rules import DEFAULT_TARGET, FACES, TARGETS
from piggame.engine.situation import Situation


class Figures:
    """Worked out on demand, so a page pays only for what it quotes."""

    target = DEFAULT_TARGET
    targets = TARGETS
    short_targets = tuple(target for target in TARGETS if target < DEFAULT_TARGET)
    holds_at = BEGINNER.holds_at
    break_even = odds.BREAK_EVEN
    bust_chance = 1 / len(FACES)

    def name(self, key: str) -> str:
        return opponent_name(key)

    def mean_gain(self, turn_total: int) -> float:
        return odds.mean_gain(turn_total)

    def mean_at(self, holds_at: int) -> float:
        return odds.mean_turn(holds_at)

    def no_bust_in(self, rolls: int) -> float:
        return (1 - self.bust_chance) ** rolls

    def nothing_in(self, turns: int) -> float:
        """The chance that the beginner's rule banks nothing in so many turns running."""
        return self.turn_outcomes[0] ** turns

    def first_player_wins(self, target: int) -> float:
        return perfect.chances(Situation(0, 0, 0, target)).best

    @property
    def turn_outcomes(self) -> odds.Outcomes:
        return odds.turn_outcomes(self.holds_at)

    @property
    def mean_turn(self) -> float:
        return odds.mean_turn(self.holds_at)

    @property
    def beginner_duels(self) -> list[tuple[str, odds.Duel]]:
        """By the opponent's key."""
        return [
            (key, shipped.duel(self.holds_at, opponent, self.target))
            for key, opponent in OPPONENTS.items()
        ]

    @property
    def beginner_against_perfect(self) -> odds.Duel:
        return shipped.duel(self.holds_at, PERFECT, self.target)
