"""A class and its game at one revision, as an immutable value."""

import secrets
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import ClassVar, Self

import msgspec
from msgspec.structs import replace

from piggame.engine.group import MAX_IN_GROUP, GroupPosition, places
from piggame.web.clock import SKEW
from piggame.web.refusals import NotAllowed, Refusal
from piggame.web.uptime import up_since
from rooms.core.state import Finished, FinisherState, MemberState, RoomState
from rooms.group.causes import GroupCause
from rooms.group.models import Contest, Devices, Naming, Pace

HOST = -1  # the host's number as a member: the players' begin at 0
ALIASES = 48  # how many generated names there are
_UNPLACED = 0  # the rank of one who joined too late for any round

COUNTDOWN = timedelta(seconds=2)  # from the host's Roll to the die
# When the game rolls itself, a class also needs time to see what has just happened.
BETWEEN_ROLLS = timedelta(seconds=4)
BETWEEN_ROUNDS = timedelta(seconds=6)
RECONNECTING = timedelta(seconds=5)  # for pages to find a server that is back


def new_game_id() -> str:
    return secrets.token_hex(8)


class Played(msgspec.Struct, frozen=True):
    """What is kept of a finished game."""

    secret: str
    position: GroupPosition

    @classmethod
    def of(cls, finished: Finished) -> Self:
        return msgspec.convert(finished.played, cls, str_keys=True)


class GroupState(RoomState, frozen=True, kw_only=True):
    host_has_spare_link: ClassVar[bool] = True

    naming: Naming
    pace: Pace
    game: str  # what a press names. The next lobby has a name of its own too.
    position: GroupPosition
    devices: Devices = Devices.OWN
    best_rule_shown: bool = False
    secret: str = ""
    locked: bool = False
    paused: bool = False
    due_at: datetime | None = None
    step: int = 0
    contest: Contest = Contest.NONE  # which is held in the lobby
    entries: dict[int, str] = {}
    carried_over: tuple[int, ...] = ()

    @property
    def moment(self) -> tuple[str, int]:
        return self.game, self.step

    @property
    def seats(self) -> list[int]:
        return [player.number for player in self.players]

    @property
    def has_devices(self) -> bool:
        return self.devices is Devices.OWN

    @property
    def seats_in_a_round(self) -> list[int]:
        """Without devices the whole class has one, which stands for as long as anyone does."""
        return self.seats if self.has_devices else [HOST]

    @property
    def entrants(self) -> dict[int, str]:
        """The entries of those who are still in the class."""
        return {seat: self.entries[seat] for seat in self.seats if seat in self.entries}

    @property
    def is_running(self) -> bool:
        return not self.in_lobby and not self.position.is_over

    @property
    def needs_its_pupils(self) -> bool:
        return self.is_running or self.contest is Contest.OPEN

    def present_seats(self, now: datetime) -> frozenset[int]:
        return frozenset(player.number for player in self.players if self.is_present(player, now))

    def afresh(self, contest: Contest = Contest.NONE) -> Self:
        """Back in the lobby, where no press from an earlier page counts."""
        return replace(self, in_lobby=True, game=new_game_id(), contest=contest)

    # Coming and going

    def why_outside(self, browser: str) -> Refusal:
        return NotAllowed(
            GroupCause.REMOVED if self.was_removed(browser) else GroupCause.NOT_JOINED
        )

    def why_not_watch(self, browser: str) -> Refusal | None:
        """Only the host and the players see the names and the game."""
        return None if self.member_of(browser) else self.why_outside(browser)

    def why_no_place(self) -> Refusal | None:
        is_full = len(self.players) >= MAX_IN_GROUP
        return Refusal(GroupCause.FULL, most=MAX_IN_GROUP) if is_full else None

    def free_alias(self) -> int:
        """That of someone who has gone is given again only when there is no other."""
        free = set(range(ALIASES)) - {each.alias for each in self.players if not each.name}
        unused = free - {each.alias for each in self.members if not (each.name or each.is_host)}
        return secrets.choice(list(unused or free))

    def admitting(self, member: MemberState) -> Self:
        return replace(self.with_member(member), position=self.position.admit(member.number))

    def withdrawing(self, member: MemberState, now: datetime) -> Self:
        """Their points wait for them until the game ends."""
        if not self.is_running:
            return self
        position = self.position.excuse([member.number])
        if not self.players and not position.is_over:
            return self.moving_on(position.stop(), now)
        return self.settling(position, now)

    # When the next die comes. A deadline is stored, and any page asks for the die once it is due.

    @property
    def is_counting_down(self) -> bool:
        return self.due_at is not None and not self.paused

    @property
    def wait(self) -> timedelta:
        """How long a countdown is that begins in this position."""
        if self.pace is Pace.HOST:
            return COUNTDOWN
        return BETWEEN_ROUNDS if self.position.round.is_over else BETWEEN_ROLLS

    def time_left(self, now: datetime) -> timedelta:
        """Until the next die. None is left if the clock has been set back since the wait began."""
        left = (self.due_at or now) - now
        return left if timedelta() < left <= self.wait + RECONNECTING + SKEW else timedelta()

    def was_countdown_unseen(self, now: datetime) -> bool:
        """Whether the site has been down since it began."""
        return self.due_at is not None and self.due_at - self.wait < up_since(now)

    def counting_down(self, now: datetime) -> Self:
        begins = now
        if self.was_countdown_unseen(now):
            begins = max(now, up_since(now) + RECONNECTING)
        return replace(self, due_at=begins + self.wait, step=self.step + 1)

    def moving_on(self, position: GroupPosition, now: datetime) -> Self:
        """Ends any countdown. A game that rolls itself begins the next."""
        group = replace(self, position=position, due_at=None)
        if position.is_over:
            return replace(group, paused=False, step=self.step + 1).with_result(now)
        if self.pace is Pace.AUTO:
            return group.counting_down(now)
        return replace(group, step=self.step + 1)

    def settling(self, position: GroupPosition, now: datetime) -> Self:
        """Takes a position in which fewer may be standing. The countdown runs while anyone is."""
        position = position.excuse_absent(self.present_seats(now))
        if position.round.is_over and not self.position.round.is_over:
            return self.moving_on(position, now)
        return replace(self, position=position)

    # The end

    @property
    def result(self) -> Finished | None:
        """Of the game or the contest on the screens, if that is over and had a die or entries."""
        return self.finished if self.finished and self.finished.id == self.game else None

    def with_result(self, now: datetime) -> Self:
        position = self.position.keeping_only(self.seats)
        ranks = places(position.scores(position.seats))
        group = replace(self, position=position)
        was_played = ranks if self.has_devices else position.rounds
        if not was_played:
            return group
        with_latecomers = dict.fromkeys(self.seats, _UNPLACED) | ranks
        return group.keeping(Played(self.secret, position), with_latecomers, now)

    def keeping(self, played: msgspec.Struct, ranks: Mapping[int, int], now: datetime) -> Self:
        """With a game or a contest among its finished ones."""
        players = [
            FinisherState(
                each.number, each.browser, "", each.name, each.alias, ranks[each.number] == 1
            )
            for each in self.players
            if each.number in ranks
        ]
        return self.finishing(self.game, msgspec.to_builtins(played, str_keys=True), players, now)
