"""A stored game at one revision, as an immutable value that is cheap to pass between workers."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, Self

from msgspec import Struct

from piggame.actions.table import Shown
from piggame.engine import dice
from piggame.engine.opponents import BEGINNER, Opponent, opponent
from piggame.engine.rules import Position
from piggame.models import Mode


class Player(Struct, frozen=True, rename={"own_alias": "pet"}):  # as it is stored
    seat: int
    name: str  # as typed. A blank one, and a computer's, are worded for each viewer.
    browser: str = ""
    computer: str = ""
    stand_in: bool = False
    own_alias: int | None = None
    wins: int = 0  # in the earlier games of a run of rematches; a room counts its own

    @property
    def alias(self) -> int:
        """Which default name a blank one gets."""
        return self.seat if self.own_alias is None else self.own_alias

    @property
    def strategy(self) -> Opponent | None:
        """The computer that chooses for this player, if one does."""
        if self.stand_in:
            return BEGINNER
        return opponent(self.computer) if self.computer else None


class Moment(NamedTuple):
    """The game, and how many presses it had taken, when an action was chosen."""

    game: str
    at: int


class GameState(Struct, frozen=True):
    id: str
    mode: Mode
    secret: str
    players: tuple[Player, ...]  # in playing order, as the engine numbers them
    notation: str
    position: Position
    moves: int
    rolls: int
    stand_in_moves: tuple[int, ...]
    over: bool  # also true of a game that reached the move limit, which has no winner
    assisted: bool
    hint_at: int | None
    shows_chances: bool
    revision: int
    moved_at: datetime
    own_die: bool = False
    undos: int = 0
    undone: str = ""  # the move that the latest press took back, in notation
    shows_hints: bool = False

    @classmethod
    def opening(
        cls, mode: Mode, seated: Sequence[Player], target: int, starter: int, now: datetime
    ) -> Self:
        """Play goes round `seated`, beginning at the index `starter`."""
        return cls(
            id=secrets.token_hex(8),
            mode=mode,
            secret=dice.new_secret(),
            players=(*seated[starter:], *seated[:starter]),
            notation="",
            position=Position.opening(len(seated), target),
            moves=0,
            rolls=0,
            stand_in_moves=(),
            over=False,
            assisted=False,
            hint_at=None,
            shows_chances=False,
            revision=0,
            moved_at=now,
        )

    @property
    def memberships(self) -> tuple[()]:
        return ()

    def shown_to(self, browser: str) -> Shown:
        return Shown(*self.moment)

    @property
    def owner(self) -> str:
        """Of a game without a room."""
        return next(player.browser for player in self.players if player.browser)

    @property
    def awaits_computer(self) -> bool:
        return not self.over and self.mover.strategy is not None

    @property
    def moment(self) -> Moment:
        # An Undo counts, and so does the move that it took back, so a moment never returns.
        return Moment(self.id, self.moves + 2 * self.undos)

    @property
    def mover(self) -> Player:
        return self.players[self.position.to_move]

    @property
    def scored_winner(self) -> int | None:
        """The winner, unless it was by forfeit: no tally counts those."""
        return None if self.position.won_by_forfeit else self.position.winner

    def wins_of(self, player: int) -> int:
        return self.players[player].wins + (player == self.scored_winner)

    def player_of(self, browser: str) -> int | None:
        """Which of the remaining players this browser is. A shared device is the one to move."""
        if self.mover.browser == browser:
            return self.position.to_move
        return next(
            (index for index in self.position.remaining if self.players[index].browser == browser),
            None,
        )
