"""What may be said of each player's dice. Every sentence about luck is made from this.

>>> from piggame.engine.notation import parse
>>> from piggame.engine.rules import replay, steps
>>> opening, moves = Position.opening(players=3, target=30), parse("51 46h 66666h")
>>> rolled = luck.swings(steps(opening, moves))
>>> told = accounts(rolled, replay(opening, moves))
>>> [each.remark.name for each in told], luckiest(told)
(['ALWAYS_BUST', 'LUCKIER', 'LUCKIER'], 2)
"""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from piggame.engine import luck, luck_scale
from piggame.engine.rules import BUST_FACE, Position

# A smaller lead in luck than this is about one ordinary roll, and is not worth a remark.
CLEAR_LEAD = 0.05
NOTICEABLE = 0.5  # standard deviations
MOST_GAMES = 6  # in ten


class Fortune(StrEnum):
    UNLUCKY = auto()
    USUAL = auto()
    LUCKY = auto()


class Remark(Enum):
    # Against other games, which takes a whole game.
    LUCKIER = auto()
    UNLUCKIER = auto()
    USUAL = auto()
    # Part of a game has no scale.
    GOOD = auto()
    BAD = auto()
    EVEN = auto()
    # In either.
    ALWAYS_BUST = auto()
    MIXED = auto()  # the points went one way, and the rolls that mattered the other
    NO_ROLLS = auto()

    @property
    def fortune(self) -> Fortune:
        if self in {Remark.LUCKIER, Remark.GOOD}:
            return Fortune.LUCKY
        if self in {Remark.UNLUCKIER, Remark.BAD, Remark.ALWAYS_BUST}:
            return Fortune.UNLUCKY
        return Fortune.USUAL


class Account(NamedTuple):
    """One player's dice. `luck` and `kindness` are those of `luck.Luck`."""

    luck: float
    kindness: float
    remark: Remark
    in_ten: int = 0  # games, for a remark that is against other games

    @property
    def fortune(self) -> Fortune:
        return self.remark.fortune

    @property
    def rank(self) -> tuple[int, int]:
        """As far as its remark tells it from others."""
        sign = list(Fortune).index(self.fortune) - 1
        return sign, sign * (10 if self.remark is Remark.ALWAYS_BUST else self.in_ten)

    def is_kinder_than(self, other: "Account") -> bool:
        """By every measure that a page shows."""
        return (
            self.luck - other.luck >= CLEAR_LEAD
            and self.kindness > other.kindness
            and self.rank > other.rank
        )


def accounts(rolled: Sequence[luck.Swing], end: Position) -> list[Account]:
    """In playing order, for a game that stopped at `end`."""
    lucks = luck.by_player(rolled, len(end.banked))
    return [_account(own, player, end) for player, own in enumerate(lucks)]


def luckiest(told: Sequence[Account]) -> int | None:
    """The player whose dice were kind, and clearly the kindest, if anyone's were."""
    best = max(told, key=lambda each: each.luck)
    is_clear = all(best.is_kinder_than(other) for other in told if other is not best)
    return told.index(best) if is_clear and best.fortune is Fortune.LUCKY else None


def were_poor_for_all(told: Sequence[Account]) -> bool:
    return all(each.fortune is Fortune.UNLUCKY for each in told)


def _account(own: luck.Luck, player: int, end: Position) -> Account:
    total, kindness = own.total, own.kindness
    if not own.rolls:
        return Account(total, kindness, Remark.NO_ROLLS)
    if total < 0 and not end.banked[player] and own.rolls[-1].face == BUST_FACE:
        return Account(total, kindness, Remark.ALWAYS_BUST)
    is_whole = end.winner is not None and not end.won_by_forfeit and player not in end.gone
    remark, in_ten = _on_the_scale(kindness, end) if is_whole else (_so_far(kindness), 0)
    in_points = own.kindness_in_points
    looked_otherwise = abs(in_points) >= NOTICEABLE and in_points * kindness < 0
    if looked_otherwise and remark.fortune is not Fortune.USUAL:
        return Account(total, kindness, Remark.MIXED)
    return Account(total, kindness, remark, in_ten)


def _on_the_scale(kindness: float, end: Position) -> tuple[Remark, int]:
    # At a large table most players lose luck, and to lose less of it than most is not lucky.
    luckier_than, unluckier_than = luck_scale.standing(kindness, len(end.banked), end.target)
    if kindness > 0 and luckier_than >= MOST_GAMES:
        return Remark.LUCKIER, luckier_than
    if kindness < 0 and unluckier_than >= MOST_GAMES:
        return Remark.UNLUCKIER, unluckier_than
    return Remark.USUAL, 0


def _so_far(kindness: float) -> Remark:
    if abs(kindness) < NOTICEABLE:
        return Remark.EVEN
    return Remark.GOOD if kindness > 0 else Remark.BAD
