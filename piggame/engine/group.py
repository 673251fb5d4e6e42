"""The rules of the group game: everyone stands, one die is rolled for all, and you sit to bank.

Players are known by their seats, which need not be consecutive.

>>> position = GroupPosition(length=5).begin_round([0, 1, 2]).roll(4).roll(6)
>>> position = position.hold(0).roll(3).hold(2).roll(1)
>>> position.scores([0, 1, 2])
{0: 10, 1: 0, 2: 13}
>>> position.round.caught
(1,)
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from piggame.engine import dice
from piggame.engine.rules import (
    BUST_FACE,
    FACES,
    GameOver,
    IllegalMove,
    NoSuchFace,
    NoSuchPlayer,
    NothingToHold,
)

LENGTHS = (5, 10)
MAX_IN_GROUP = 40
_DICE_PER_ROUND = 1000  # a round outlasts this once in 10 ** 79


class RoundOver(IllegalMove):
    """A move came between rounds."""


class RoundNotOver(IllegalMove):
    """A round was begun before the last one had ended."""


def die_number(round_number: int, roll: int) -> int:
    """Dice are numbered within their round, so a round that is left early shifts no later die.

    >>> die_number(3, 1)
    3001
    """
    return round_number * _DICE_PER_ROUND + roll


def round_and_roll(number: int) -> tuple[int, int]:
    return divmod(number, _DICE_PER_ROUND)


def face(secret: str, round_number: int, roll: int) -> int:
    return dice.face(secret, die_number(round_number, roll))


@dataclass(frozen=True, slots=True)
class Round:
    players: tuple[int, ...]
    rolls: tuple[int, ...] = ()
    holds: Mapping[int, int] = field(default_factory=dict)  # by seat: after how many rolls
    excused: tuple[int, ...] = ()  # were away, or had gone, and get nothing
    swept: tuple[int, ...] = ()  # of `holds`, those made for them when the game was stopped

    @property
    def is_bust(self) -> bool:
        return BUST_FACE in self.rolls

    @property
    def is_over(self) -> bool:
        return self.is_bust or len(self.holds) + len(self.excused) == len(self.players)

    @property
    def total(self) -> int:
        """What a Hold banks now, or else what the 1 took."""
        return sum(face for face in self.rolls if face != BUST_FACE)

    @property
    def standing(self) -> tuple[int, ...]:
        return () if self.is_bust else self._unheld()

    @property
    def caught(self) -> tuple[int, ...]:
        return self._unheld() if self.is_bust else ()

    def points(self, seat: int) -> int:
        return sum(self.rolls[: self.holds.get(seat, 0)])

    def _unheld(self) -> tuple[int, ...]:
        out = self.holds.keys() | self.excused
        return tuple(seat for seat in self.players if seat not in out)

    def holding(self, seats: Iterable[int]) -> "Round":
        return replace(self, holds={**self.holds, **dict.fromkeys(seats, len(self.rolls))})

    def excusing(self, seats: Collection[int]) -> "Round":
        return replace(self, excused=(*self.excused, *(s for s in self.standing if s in seats)))

    def keeping_only(self, seats: Collection[int]) -> "Round":
        def kept(these: Iterable[int]) -> tuple[int, ...]:
            return tuple(seat for seat in these if seat in seats)

        holds = {seat: self.holds[seat] for seat in kept(self.holds)}
        return Round(kept(self.players), self.rolls, holds, kept(self.excused), kept(self.swept))


@dataclass(frozen=True, slots=True)
class GroupPosition:
    """Each move returns the position that it leads to, or raises an IllegalMove."""

    length: int  # in rounds
    rounds: tuple[Round, ...] = ()
    stopped: bool = False

    @property
    def round(self) -> Round:
        """The round that is being played, or has just ended."""
        return self.rounds[-1] if self.rounds else Round(())

    @property
    def last_die(self) -> int:
        """The round and the roll count as one number, which is what a Hold names."""
        return die_number(len(self.rounds), len(self.round.rolls))

    @property
    def is_over(self) -> bool:
        return self.stopped or (len(self.rounds) == self.length and self.round.is_over)

    @property
    def seats(self) -> set[int]:
        """Of everyone who has been in any round."""
        return {seat for each in self.rounds for seat in each.players}

    def scores(self, seats: Iterable[int]) -> dict[int, int]:
        return {seat: sum(each.points(seat) for each in self.rounds) for seat in seats}

    def begin_round(self, seats: Iterable[int]) -> "GroupPosition":
        self._require_running()
        if not self.round.is_over:
            raise RoundNotOver("Someone is still standing.")
        return replace(self, rounds=(*self.rounds, Round(tuple(seats))))

    def roll(self, face: int) -> "GroupPosition":
        self._require_open_round()
        if face not in FACES:
            raise NoSuchFace(f"A die has no {face}.")
        return self._with(replace(self.round, rolls=(*self.round.rolls, face)))

    def hold(self, seat: int) -> "GroupPosition":
        self._require_open_round()
        if seat not in self.round.standing:
            raise NoSuchPlayer(f"Seat {seat} is not standing.")
        if not self.round.rolls:
            raise NothingToHold("There is nothing to hold until the die has been rolled.")
        return self._with(self.round.holding([seat]))

    def excuse(self, seats: Collection[int]) -> "GroupPosition":
        """Those of them who are standing sit down with nothing."""
        return self._with(self.round.excusing(seats)) if self.rounds else self

    def excuse_absent(self, present: Collection[int]) -> "GroupPosition":
        """Once everyone who is here has held, the round ends without those who are away.

        >>> position = GroupPosition(length=5).begin_round([0, 1]).roll(5).hold(0)
        >>> position = position.excuse_absent(present={0})
        >>> position.round.is_over, position.scores([0, 1])
        (True, {0: 5, 1: 0})
        """
        standing = self.round.standing
        if not self.round.holds or any(seat in present for seat in standing):
            return self
        return self.excuse(standing)

    def admit(self, seat: int) -> "GroupPosition":
        """A latecomer plays this round only if none of its dice has been seen."""
        current = self.round
        if current.is_over or current.rolls:
            return self
        players = current.players if seat in current.players else (*current.players, seat)
        excused = tuple(other for other in current.excused if other != seat)
        return self._with(replace(current, players=players, excused=excused))

    def keeping_only(self, seats: Collection[int]) -> "GroupPosition":
        """As if the others had never played."""
        return replace(self, rounds=tuple(each.keeping_only(seats) for each in self.rounds))

    def stop(self, absent: Collection[int] = ()) -> "GroupPosition":
        """Ends the game early. Those who are here and standing bank. An unrolled round goes."""
        self._require_running()
        current = self.round.excusing(absent)
        last = replace(current.holding(current.standing), swept=current.standing)
        rounds = (*self.rounds[:-1], last)
        return replace(self, rounds=tuple(each for each in rounds if each.rolls), stopped=True)

    def _with(self, current: Round) -> "GroupPosition":
        return replace(self, rounds=(*self.rounds[:-1], current))

    def _require_running(self) -> None:
        if self.is_over:
            raise GameOver("The game is already over.")

    def _require_open_round(self) -> None:
        self._require_running()
        if self.round.is_over:
            raise RoundOver("The round is over.")


def places(scores: Mapping[int, int]) -> dict[int, int]:
    """By seat, the best first. A tie is shared.

    >>> places({0: 12, 1: 30, 2: 30})
    {1: 1, 2: 1, 0: 3}
    """
    ranked = sorted(scores, key=lambda seat: -scores[seat])
    in_order = [scores[seat] for seat in ranked]
    return {seat: in_order.index(scores[seat]) + 1 for seat in ranked}
