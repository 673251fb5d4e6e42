"""What every screen of a group game shares at one revision, in the active language."""

import math
import unicodedata
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from piggame.engine import group_debrief, trials
from piggame.engine.group import Round
from piggame.engine.odds import BREAK_EVEN
from rooms.core.state import MemberState
from rooms.group import history
from rooms.group.contest_result import is_contest
from rooms.group.display.debrief import Throw, throws_of
from rooms.group.display.names import names_at_the_end, names_in
from rooms.group.display.ranking import Ranking
from rooms.group.display.standings import Standings
from rooms.group.models import Contest
from rooms.group.state import GroupState
from rooms.models import Role

# The host's page asks for a die as soon as it is due. Phones ask only if it has not come, and one
# after another, so that the server hears from one or two and not from forty.
_FIRST_PHONE_ASKS_MS = 400
_NEXT_PHONE_ASKS_MS = 75

_REVEAL = timedelta(seconds=4)  # as in css/group/contest.css
_NAME_SIZES = ((14, "longest"), (6, "long"))  # for names over so many places
_NERVOUS_AFTER_ROLLS = 4  # and not at a total, which would give the best rule away

_PHASES_OF_THE_LOBBY = {
    Contest.NONE: "lobby",
    Contest.OPEN: "entries",
    Contest.CLOSED: "judging",
    Contest.RANKED: "ranking",
}


class Status(StrEnum):
    WAITING = "waiting"  # for a round to begin
    IN = "in"
    BANKED = "banked"
    CAUGHT = "caught"
    EXCUSED = "excused"  # was away when the round ended


_MOODS = {Status.BANKED: "glad", Status.CAUGHT: "bust"}


class Pupil(NamedTuple):
    seat: int
    name: str
    status: Status
    mood: str
    points: int  # banked in this round
    score: int
    is_away: bool
    has_entered: bool  # in this contest, and not only in an earlier one
    was_renamed: bool  # by the host
    has_just_held: bool  # with no die since
    coins: int  # at risk, or else banked or lost

    @property
    def name_size(self) -> str:
        """How much smaller its type is on the big screen. A Chinese character takes two places."""
        wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in self.name)
        return next((size for most, size in _NAME_SIZES if len(self.name) + wide > most), "")


class Comparison(NamedTuple):
    round: int
    own: int
    by_rule: int


class Clockwork(NamedTuple):
    """What changes with the clock alone, and so without a new revision."""

    away: frozenset[int]
    may_be_lost: frozenset[int]
    has_host_gone: bool

    @classmethod
    def of(cls, group: GroupState, now: datetime) -> Self:
        away = [each for each in group.players if not group.is_present(each, now)]
        return cls(
            frozenset(each.number for each in away),
            frozenset(each.number for each in away if group.may_have_lost_seat(each, now)),
            group.has_host_gone(now),
        )


class Scene:
    holds_at = BREAK_EVEN

    def __init__(self, group: GroupState, now: datetime) -> None:
        self.group, self.position, self.round = group, group.position, group.position.round
        self._now = now
        self.round_number = len(self.position.rounds)
        self.names = names_in(group)
        self.clockwork = Clockwork.of(group, now)
        self.away = self.clockwork.away
        self.due_in_ms = math.ceil(group.time_left(now).total_seconds() * 1000)
        self.due_in_seconds = math.ceil(self.due_in_ms / 1000)

    @cached_property
    def standings(self) -> Standings:
        if result := self.group.result:
            return Standings.of(result)
        return Standings(self.position, {seat: self.names[seat] for seat in self.group.seats})

    @cached_property
    def pupils(self) -> list[Pupil]:
        return [self.pupil(seat) for seat in self.group.seats]

    @cached_property
    def ranking(self) -> Ranking | None:
        """Of the latest contest, unless a game has been played since."""
        finished = self.group.finished
        return Ranking(finished) if finished and is_contest(finished) else None

    @property
    def is_revealing(self) -> bool:
        """Whether the big screen is still bringing a contest's leaders in, one by one."""
        result = self.group.result
        return result is not None and abs(self._now - result.finished_at) < _REVEAL

    @cached_property
    def typed_names(self) -> set[int | None]:
        """The members who have one to swap, here or in the latest results."""
        finished = self.group.finished
        named = {each.member for each in finished.players if each.name} if finished else set()
        return named | {each.number for each in self.group.players if each.name}

    @cached_property
    def names_at_the_end(self) -> dict[int, str]:
        return names_at_the_end(self.group.finished) if self.group.finished else {}

    @property
    def named_leavers(self) -> list[MemberState]:
        """To leave must not put a name on the podium beyond the host's reach."""
        left = (each for each in self.group.members if each.role is Role.LEFT)
        return [each for each in left if each.number in self.typed_names]

    @property
    def phase(self) -> str:
        if not self.group.in_lobby:
            return "play" if self.group.is_running else "ending"
        return _PHASES_OF_THE_LOBBY[self.group.contest]

    @property
    def runs(self) -> list[list[Throw]]:
        """Each round's dice so far, for a class that keeps its own scores."""
        return [throws_of(Round((), each.rolls), each.rolls) for each in self.position.rounds]

    @property
    def kept_until(self) -> datetime:
        return history.kept_until(self.group)

    @property
    def turn_total(self) -> int:
        return 0 if self.round.is_bust else self.round.total

    @property
    def event(self) -> str:
        """What the page's script acts out when the board moves on."""
        if self.position.is_over:
            return "win"
        return "bust" if self.round.is_bust else "roll" if self.round.rolls else ""

    def pupil(self, seat: int) -> Pupil:
        status, points = self._status(seat), self.round.points(seat)
        is_nervous = status is Status.IN and len(self.round.rolls) >= _NERVOUS_AFTER_ROLLS
        return Pupil(
            seat=seat,
            name=self.names[seat],
            status=status,
            mood="nervous" if is_nervous else _MOODS.get(status, "calm"),
            points=points,
            score=0 if self.group.in_lobby else self.standings.score(seat),
            is_away=seat in self.away,
            has_entered=seat in self.group.entries and seat not in self.group.carried_over,
            was_renamed=seat in self._renamed,
            has_just_held=self.round.holds.get(seat) == len(self.round.rolls),
            coins=self.round.total if status in {Status.IN, Status.CAUGHT} else points,
        )

    def asks_after_ms(self, seat: int) -> int:
        ahead = sum(other < seat for other in self._present)
        return _FIRST_PHONE_ASKS_MS + ahead * _NEXT_PHONE_ASKS_MS

    def comparison(self, seat: int) -> list[Comparison]:
        """A finished game beside "hold at 20", in the rounds that this player was in."""
        rounds = zip(self.position.rounds, self._points_by_rule, strict=True)
        return [
            Comparison(number, played.points(seat), by_rule)
            for number, (played, by_rule) in enumerate(rounds, 1)
            if seat in played.players
        ]

    @cached_property
    def _renamed(self) -> set[int]:
        return {each.number for each in self.group.players if each.barred_name and not each.name}

    @cached_property
    def _present(self) -> list[int]:
        return [seat for seat in self.group.seats if seat not in self.away]

    @cached_property
    def _points_by_rule(self) -> list[int]:
        assert self.position.is_over  # or these dice would not be ours to show
        runs = group_debrief.whole_runs(self.group.secret, self.position)
        return [trials.banked(run, self.holds_at) for run in runs]

    def _status(self, seat: int) -> Status:
        if self.group.in_lobby or seat not in self.round.players:
            return Status.WAITING
        if seat in self.round.holds:
            return Status.BANKED
        if seat in self.round.excused:
            return Status.EXCUSED
        return Status.CAUGHT if self.round.is_bust else Status.IN
