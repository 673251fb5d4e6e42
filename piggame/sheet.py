"""The view model beside the board: the score sheet, and the check of the dice."""

from collections import Counter
from dataclasses import dataclass

from piggame.engine import dice, notation
from piggame.engine.opponents import OPPONENTS
from piggame.engine.rules import FACES, Ending, Position, Roll, ended_turn, steps
from piggame.state import GameState


@dataclass(frozen=True)
class Line:
    number: int
    name: str
    rolls: tuple[int, ...]
    outcome: str
    banked: int


@dataclass(frozen=True)
class DiceCheck:
    secret: str
    derived: list[int]
    matches: bool
    face_counts: list[tuple[str, list[int]]]


class Sheet:
    faces = FACES

    def __init__(self, game: GameState) -> None:
        self.game = game
        self.fingerprint = dice.fingerprint(game.secret)
        opening = Position.opening(len(game.players), game.position.target)
        self._steps = list(steps(opening, notation.parse(game.notation)))

    def computer_rules(self) -> list[tuple[str, str]]:
        computers = [OPPONENTS[player.computer] for player in self.game.players if player.computer]
        target = self.game.position.target
        return [(each.name, each.rule(target)) for each in dict.fromkeys(computers)]

    def lines(self) -> list[Line]:
        """A line for each turn, the latest first."""
        lines: list[Line] = []

        def add(player: int, rolls: tuple[int, ...], outcome: str, position: Position) -> None:
            name = self.game.players[player].name
            lines.append(Line(len(lines) + 1, name, rolls, outcome, position.banked[player]))

        for before, _, after in self._steps:
            if turn := ended_turn(before, after):
                outcome = f"+{turn.points}" if turn.ending is Ending.HELD else turn.ending
                add(turn.player, turn.rolls, outcome, after)
        now = self.game.position
        if now.rolls:
            add(now.to_move, now.rolls, "unbanked" if self.game.over else "rolling", now)
        return lines[::-1]

    def dice_check(self) -> DiceCheck | None:
        """None while the game runs: the secret would tell every roll to come."""
        if not self.game.over:
            return None
        rolled = [
            (before.to_move, move.face) for before, move, _ in self._steps if isinstance(move, Roll)
        ]
        derived = [dice.face(self.game.secret, number + 1) for number in range(len(rolled))]
        counts = Counter(rolled)
        return DiceCheck(
            secret=self.game.secret,
            derived=derived,
            matches=derived == [face for _, face in rolled],
            face_counts=[
                (player.name, [counts[index, face] for face in FACES])
                for index, player in enumerate(self.game.players)
            ],
        )
