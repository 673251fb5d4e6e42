"""The view model beside the board: the score sheet, and the check of the dice."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from piggame.display.opponents import opponent_name, opponent_rule
from piggame.display.players import names_of
from piggame.engine import dice, notation
from piggame.engine.history import history
from piggame.engine.opponents import opponent
from piggame.engine.rules import FACES, Ending, Position, Roll, Turn, steps
from piggame.game.state import GameState


@dataclass(frozen=True)
class Line:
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


class ScoreSheet:
    faces = FACES

    def __init__(self, game: GameState, browser: str = "") -> None:
        self.game = game
        self.names = names_of(game, browser)
        self.fingerprint = dice.fingerprint(game.secret)
        self._opening = Position.opening(len(game.players), game.position.target)
        self._moves = notation.parse(game.notation)

    def computer_rules(self) -> list[tuple[str, str]]:
        computers = [opponent(player.computer) for player in self.game.players if player.computer]
        target = self.game.position.target
        return [
            (opponent_name(each.key), opponent_rule(each, target))
            for each in dict.fromkeys(computers)
        ]

    def lines(self) -> list[Line]:
        """A line for each turn, the latest first."""
        now, names = self.game.position, self.names
        lines = [
            Line(names[turn.player], turn.rolls, _outcome(turn), banked[turn.player])
            for turn, banked in history(self._opening, self._moves)
        ]
        if now.rolls:
            outcome = (
                _("not banked") if self.game.over else pgettext("a turn in progress", "rolling")
            )
            lines.append(Line(names[now.to_move], now.rolls, outcome, now.banked[now.to_move]))
        return lines[::-1]

    def dice_check(self) -> DiceCheck | None:
        """None while the game runs: the secret would tell every roll to come."""
        if not self.game.over or self.game.own_die:
            return None
        played = steps(self._opening, self._moves)
        rolled = [(at.to_move, move.face) for at, move, _ in played if isinstance(move, Roll)]
        derived = [dice.face(self.game.secret, number + 1) for number in range(len(rolled))]
        counts = Counter(rolled)
        return DiceCheck(
            secret=self.game.secret,
            derived=derived,
            matches=derived == [face for _, face in rolled],
            face_counts=[
                (name, [counts[index, face] for face in FACES])
                for index, name in enumerate(self.names)
            ],
        )


def _outcome(turn: Turn) -> str:
    if turn.ending is Ending.HELD:
        return f"+{turn.points}"
    if turn.ending is Ending.BUST:
        return pgettext("a turn that ended with a 1", "bust")
    return pgettext("tag beside a name", "left")
