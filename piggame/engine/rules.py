"""The rules of Pig. Players are numbered from 0 in playing order.

>>> position = replay(Position.opening(), [Roll(4), Roll(6), Roll(3)])
>>> position.turn_total, position.banked
(13, (0, 0))
>>> position.after(Hold()).banked
(13, 0)
>>> position.after(Roll(1)).banked
(0, 0)
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

FACES = range(1, 7)
BUST_FACE = 1
SCORING_FACES = tuple(face for face in FACES if face != BUST_FACE)
TARGETS = (30, 50, 100)
DEFAULT_TARGET = 100
MIN_PLAYERS = 2
MAX_PLAYERS = 4  # with a screen each
MAX_AT_TABLE = 6  # around one device, or one sheet of paper


class IllegalMove(ValueError):
    """The rules forbid this move here."""


class GameOver(IllegalMove):
    """A move came after the end of the game."""


class NothingToHold(IllegalMove):
    """A Hold came before the turn had any points."""


class NoSuchFace(IllegalMove):
    """A roll was not 1 to 6."""


class NoSuchPlayer(IllegalMove):
    """The player who leaves is not in the game."""


@dataclass(frozen=True, slots=True)
class Roll:
    face: int


@dataclass(frozen=True, slots=True)
class Hold:
    pass


@dataclass(frozen=True, slots=True)
class Leave:
    player: int


Move = Roll | Hold | Leave


class Ending(StrEnum):
    HELD = "held"
    BUST = "bust"
    LEFT = "left"


@dataclass(frozen=True, slots=True)
class Turn:
    """A turn that is over. The 1 of a bust is its last roll."""

    player: int
    rolls: tuple[int, ...]
    ending: Ending

    @property
    def points(self) -> int:
        """What the turn banked, or else what it lost."""
        return sum(face for face in self.rolls if face != BUST_FACE)


@dataclass(frozen=True, slots=True)
class Position:
    target: int
    banked: tuple[int, ...]
    to_move: int = 0
    rolls: tuple[int, ...] = ()
    last_turn: Turn | None = None
    gone: tuple[int, ...] = ()
    winner: int | None = None

    @classmethod
    def opening(cls, players: int = MIN_PLAYERS, target: int = DEFAULT_TARGET) -> Self:
        if not MIN_PLAYERS <= players <= MAX_AT_TABLE:
            raise ValueError(f"Pig takes {MIN_PLAYERS} to {MAX_AT_TABLE} players, not {players}.")
        if target not in TARGETS:
            raise ValueError(f"The target is one of {TARGETS}, not {target}.")
        return cls(target, (0,) * players)

    @property
    def turn_total(self) -> int:
        return sum(self.rolls)

    @property
    def holding_wins(self) -> bool:
        return self.winner is None and self.banked[self.to_move] + self.turn_total >= self.target

    @property
    def remaining(self) -> list[int]:
        return [player for player in range(len(self.banked)) if player not in self.gone]

    @property
    def won_by_forfeit(self) -> bool:
        return len(self.gone) == len(self.banked) - 1

    def after(self, move: Move) -> "Position":
        """The position that the move leads to. Raises an IllegalMove that names the cause."""
        if self.winner is not None:
            raise GameOver("The game is already over.")
        match move:
            case Roll(face):
                return self._roll(face)
            case Hold():
                return self._hold()
            case Leave(player):
                return self._leave(player)

    def _roll(self, face: int) -> "Position":
        if face not in FACES:
            raise NoSuchFace(f"A die has no {face}.")
        rolls = (*self.rolls, face)
        # Not by replace(), which is much slower: games are replayed often.
        rolled = Position(self.target, self.banked, self.to_move, rolls, self.last_turn, self.gone)
        return rolled._end_turn(Ending.BUST) if face == BUST_FACE else rolled

    def _hold(self) -> "Position":
        if not self.rolls:
            raise NothingToHold("There is nothing to hold until you have rolled.")
        banked = list(self.banked)
        banked[self.to_move] += self.turn_total
        winner = self.to_move if self.holding_wins else None
        return replace(self, banked=tuple(banked), winner=winner)._end_turn(Ending.HELD)

    def _leave(self, player: int) -> "Position":
        if player not in self.remaining:
            raise NoSuchPlayer(f"Player {player + 1} is not in the game.")
        rest = replace(self, gone=(*self.gone, player))
        if player == self.to_move:
            rest = rest._end_turn(Ending.LEFT)
        if rest.won_by_forfeit:
            return replace(rest, winner=rest.to_move)
        return rest

    def _end_turn(self, ending: Ending) -> "Position":
        to_move = self._next_player() if self.winner is None else self.winner
        ended = Turn(self.to_move, self.rolls, ending)
        return Position(self.target, self.banked, to_move, (), ended, self.gone, self.winner)

    def _next_player(self) -> int:
        remaining = self.remaining
        return next((player for player in remaining if player > self.to_move), remaining[0])


def steps(position: Position, moves: Iterable[Move]) -> Iterator[tuple[Position, Move, Position]]:
    """Each move, between the position before it and the position after it."""
    for move in moves:
        before, position = position, position.after(move)
        yield before, move, position


def replay(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = position.after(move)
    return position


def ended_turn(before: Position, after: Position) -> Turn | None:
    """The turn that ended between two neighbouring positions, if one did."""
    return after.last_turn if after.last_turn is not before.last_turn else None
