"""The game under review, and who played it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import NamedTuple

from django.utils.translation import gettext as _

from guide.sheet.scoring import MAX_TURNS
from piggame.display.opponents import opponent_name
from piggame.display.players import default_name
from piggame.display.review_links import review_url
from piggame.engine import notation
from piggame.engine.history import Counts, Line, counts, lines_of
from piggame.engine.opponents import OPPONENTS
from piggame.engine.rules import MIN_PLAYERS, Move, Position, steps
from piggame.web.names import distinct

# Older links gave the owner of a computer game this name, and the computer its English one.
_OWNER = "You"
_COMPUTER_NAMED = {opponent.name: key for key, opponent in OPPONENTS.items()}


class Entrant(NamedTuple):
    number: int  # in playing order, from 0
    seat: int
    own_name: str  # blank for a computer, and for a person who gave none
    computer: str
    banked: int
    counts: Counts
    default_name: str = ""  # what the board called a person who gave no name

    @property
    def name(self) -> str:
        if self.computer:
            return opponent_name(self.computer)
        name = self.own_name or self.default_name
        return name or _("Player %(number)s") % {"number": self.number + 1}


@dataclass(frozen=True)
class PlayedGame:
    """`names`, `computers`, `seats` and `pigs` are in playing order, and may stop short."""

    opening: Position
    moves: list[Move]
    names: list[str]
    stand_in_moves: frozenset[int]
    game_id: str = ""
    computers: Sequence[str] = ()
    seats: Sequence[int] = ()
    pigs: Sequence[int | None] = ()

    @cached_property
    def steps(self) -> list[tuple[Position, Move, Position]]:
        """The one replay, from which all else is read."""
        return list(steps(self.opening, self.moves))

    @property
    def end(self) -> Position:
        return self.steps[-1][-1] if self.steps else self.opening

    @property
    def played_out(self) -> bool:
        return self.end.winner is not None and not self.end.won_by_forfeit

    @cached_property
    def lines(self) -> list[Line]:
        return lines_of(self.steps)

    @cached_property
    def players(self) -> list[Entrant]:
        players = [self._player(number) for number in range(len(self.opening.banked))]
        taken = [player.own_name for player in players if player.own_name]
        for player, pig in sorted(zip(players, self.pigs, strict=False), key=lambda p: p[0].seat):
            if pig is not None and not player.own_name:
                taken.append(distinct(default_name(pig), taken))
                players[player.number] = player._replace(default_name=taken[-1])
        return players

    @property
    def owner_in_older_link(self) -> int | None:
        """Who faced the computer. In any other game, "You" is a name that somebody typed."""
        if self.game_id or len(self.opening.banked) != MIN_PLAYERS:
            return None
        names = self.names[:MIN_PLAYERS]
        is_against_computer = _OWNER in names and any(name in _COMPUTER_NAMED for name in names)
        return names.index(_OWNER) if is_against_computer else None

    @cached_property
    def notation(self) -> str:
        return reduce(lambda text, step: notation.extend(text, *step[:2]), self.steps, "")

    @property
    def url(self) -> str:
        """The game as a tidy address, however it was typed."""
        return review_url(
            self.notation,
            self.opening.target,
            len(self.players),
            [player.own_name for player in self.players],
            self.stand_in_moves,
            game_id=self.game_id,
            computers=[player.computer for player in self.players],
            seats=[player.seat for player in self.players],
            pigs=self.pigs,
        )

    @property
    def fits_a_sheet(self) -> bool:
        """A sheet has no way to say that somebody left."""
        return not self.end.gone and len(self.lines) < MAX_TURNS

    @property
    def sheet_url(self) -> str:
        return self.url.replace("?", "?do=fill&", 1) if self.fits_a_sheet else ""

    def _player(self, number: int) -> Entrant:
        name = dict(enumerate(self.names)).get(number, "")
        computer = dict(enumerate(self.computers)).get(number, "")
        owner = self.owner_in_older_link
        if owner is not None:
            computer = computer or _COMPUTER_NAMED.get(name, "")
        return Entrant(
            number=number,
            seat=self.seats[number] if len(self.seats) == len(self.opening.banked) else number,
            own_name="" if computer or number == owner else name,
            computer=computer,
            banked=self.end.banked[number],
            counts=counts(self.lines, number),
        )
