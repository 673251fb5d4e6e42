"""A sheet as it was typed, and what the rules make of each box.

>>> scored = score(Sheet(turns=["463", "5 7", "66", "44"]))
>>> scored.totals, [box.banked for box in scored.boxes[:4]], scored.moves
((25, 8), [13, 0, 25, 8], [])
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple, Self

from guide.sheet.boxes import Cause, Fault, moves_in
from piggame.engine.rules import (
    BUST_FACE,
    DEFAULT_TARGET,
    MIN_PLAYERS,
    Hold,
    Move,
    Position,
    Roll,
    replay,
)

MAX_TURNS = 300  # whole rounds for any number of players
_MAX_TYPED = 3000  # in all the boxes, so that scoring is always quick
_FIRST_ROUNDS = 8
_SPARE_ROUNDS = 3


class Covers(IntEnum):
    """What a written total may be the sum of."""

    SCORE = 0
    TURN = 1  # or the score after it
    SO_FAR = 2  # either of them, at any point in the turn


class Written(NamedTuple):
    """A total from a pasted text."""

    box: int
    total: int
    covers: Covers


@dataclass(frozen=True)
class Sheet:
    target: int = DEFAULT_TARGET
    players: int = MIN_PLAYERS
    names: list[str] = field(default_factory=list)  # may stop short, or go on
    turns: list[str] = field(default_factory=list)  # in playing order, to the last that is filled
    is_unfinished: bool = False  # the last turn
    written: list[Written] = field(default_factory=list)

    @property
    def seated_names(self) -> list[str]:
        return [*self.names, *[""] * self.players][: self.players]

    @property
    def starter(self) -> int:
        """The first player whose first box is filled."""
        return next(
            (seat for seat, turn in enumerate(self.turns[: self.players]) if turn.strip()), 0
        )

    def from_its_starter(self) -> Self:
        """With that player's column first."""
        first, names = self.starter, self.seated_names
        return replace(
            self,
            names=names[first:] + names[:first],
            turns=self.turns[first:],
            written=[each._replace(box=each.box - first) for each in self.written],
        )


class Box(NamedTuple):
    number: int  # in playing order, from 0
    player: int
    round: int  # from 1
    text: str
    moves: list[Move]
    before: int
    banked: int
    fault: Fault | None

    @property
    def points(self) -> int:
        return self.banked - self.before

    def agrees_with(self, written: Written) -> bool:
        dice = [m.face for m in self.moves if isinstance(m, Roll) and m.face != BUST_FACE]
        sums = list(accumulate(dice, initial=0))
        match written.covers:
            case Covers.SCORE:
                return written.total == self.banked
            case Covers.TURN:
                return written.total in (self.banked, self.points, sums[-1])
            case Covers.SO_FAR:
                return written.total in sums or written.total - self.before in sums


class Scored(NamedTuple):
    sheet: Sheet
    boxes: list[Box]  # with empty rounds to go on in
    totals: tuple[int, ...]
    winner: int | None

    @property
    def faulty(self) -> list[Box]:
        return [box for box in self.boxes if box.fault]

    @property
    def moves(self) -> list[Move]:
        """None, while a box cannot be right."""
        return [] if self.faulty else [move for box in self.boxes for move in box.moves]

    def differences(self) -> Iterator[tuple[Written, Box]]:
        for written in self.sheet.written:
            box = self.boxes[written.box] if written.box in range(len(self.boxes)) else None
            if box and not box.fault and not box.agrees_with(written):
                yield written, box


def score(sheet: Sheet, boxes_shown: int = 0) -> Scored:
    """A box that cannot be right counts for nothing, and those after it are scored all the same."""
    position, boxes = Position.opening(sheet.players, sheet.target), []
    won_in = typed = 0
    rounds = max(_FIRST_ROUNDS, -(-len(sheet.turns) // sheet.players) + _SPARE_ROUNDS)
    for number in range(min(max(rounds * sheet.players, boxes_shown), MAX_TURNS)):
        row, player = divmod(number, sheet.players)
        text = sheet.turns[number] if number < len(sheet.turns) else ""
        typed += len(text)
        moves: list[Move] = []
        before, fault = position.banked[player], None
        if won_in and text.strip():
            fault = Fault(Cause.ALREADY_WON, round=won_in, target=sheet.target)
        elif typed > _MAX_TYPED and text.strip():
            fault = Fault(Cause.SHEET_IS_FULL, most=_MAX_TYPED)
        elif number < len(sheet.turns) and not won_in:
            try:
                moves = moves_in(text)
            except Fault as error:
                fault = error
            if sheet.is_unfinished and number == len(sheet.turns) - 1 and Hold() in moves:
                moves.pop()
            position = replay(replace(position, to_move=player), moves)
            won_in = 0 if position.winner is None else row + 1
        boxes.append(
            Box(number, player, row + 1, text, moves, before, position.banked[player], fault)
        )
    return Scored(sheet, boxes, position.banked, position.winner)
