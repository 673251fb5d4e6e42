"""What lets anyone check a group game's dice. The secret is shown only once the game is over."""

from typing import NamedTuple, Self

from piggame.engine import dice, group_debrief
from piggame.engine.group import die_number
from rooms.group.state import Played


class Run(NamedTuple):
    first_die: int
    derived: tuple[int, ...]
    played: tuple[int, ...]


class DiceCheck(NamedTuple):
    fingerprint: str = ""
    secret: str = ""
    runs: tuple[Run, ...] = ()
    matches: bool = False

    @classmethod
    def of(cls, game: Played) -> Self:
        secret, position = game.secret, game.position
        if not position.is_over:
            return cls(secret and dice.fingerprint(secret))
        runs = tuple(
            Run(die_number(number, 1), group_debrief.whole_run(secret, number), played.rolls)
            for number, played in enumerate(position.rounds, 1)
        )
        matches = group_debrief.dice_match(secret, position)
        return cls(dice.fingerprint(secret), secret, runs, matches)
