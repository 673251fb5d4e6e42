"""The game under review, and who played it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from piggame.display.review_links import review_url
from piggame.engine import notation
from piggame.engine.history import Counts, Line, counts, history
from piggame.engine.rules import Move, Position, replay


class Player(NamedTuple):
    number: int
    name: str
    banked: int
    counts: Counts

    @property
    def is_reader(self) -> bool:
        """A computer game calls its owner "You", which has a grammar of its own."""
        return self.name == "You"


@dataclass(frozen=True)
class PlayedGame:
    opening: Position
    moves: list[Move]
    names: list[str]
    stand_in_moves: frozenset[int]
    game_id: str = ""
    computers: Sequence[str] = ()
    seats: Sequence[int] = ()
    typed: bool = False

    @cached_property
    def end(self) -> Position:
        return replay(self.opening, self.moves)

    @cached_property
    def lines(self) -> list[Line]:
        return history(self.opening, self.moves)

    @cached_property
    def players(self) -> list[Player]:
        banked = self.end.banked
        named = zip_longest(banked, self.names[: len(banked)])
        return [
            Player(number, name or f"Player {number + 1}", score, counts(self.lines, number))
            for number, (score, name) in enumerate(named)
        ]

    @property
    def winner(self) -> Player | None:
        return None if self.end.winner is None else self.players[self.end.winner]

    @property
    def reader(self) -> Player | None:
        return next((player for player in self.players if player.is_reader), None)

    @property
    def mood(self) -> str:
        """The pig cheers the winner, unless the reader lost."""
        if self.winner is None:
            return "calm"
        return "win" if self.reader in (None, self.winner) else "bust"

    @cached_property
    def notation(self) -> str:
        return notation.write(self.opening, self.moves)

    @property
    def url(self) -> str:
        """The game as a tidy address, however it was typed."""
        target, players = self.opening.target, len(self.players)
        return review_url(self.notation, target, players, self.names, self.stand_in_moves)
