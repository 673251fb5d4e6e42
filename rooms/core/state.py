"""What any room is at one revision, as an immutable value. Each kind adds its own part."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, ClassVar, Self, TypeVar

from django.conf import settings
from msgspec import Struct
from msgspec.structs import replace

from piggame.actions.table import Shown
from piggame.web.refusals import NotAllowed, Refusal
from piggame.web.uptime import has_waited
from rooms.core.causes import RoomCause
from rooms.core.leases import Lease
from rooms.models import Event, Role

_IN_THE_ROOM = (Role.PLAYER, Role.STANDING)


class Person(Struct, frozen=True, rename={"alias": "pet"}):  # as it is stored
    """Someone in the news, who may have gone by the time that it is read."""

    name: str
    alias: int = 0


class News(Struct, frozen=True):
    event: Event
    about: tuple[Person, ...]
    at: datetime


class MemberState(Struct, frozen=True, gc=False, omit_defaults=True):
    """Its fields are explained on the model Member."""

    number: int
    browser: str = ""
    computer: str = ""
    name: str = ""
    alias: int = 0
    barred_name: str = ""
    role: Role = Role.PLAYER
    is_host: bool = False
    stay: int = 0
    earlier_wins: int = 0
    former_browsers: tuple[str, ...] = ()
    link_digest: str = ""
    link_expires_at: datetime | None = None
    link_by_host: bool = False
    colour: int = 0
    ready: bool = False
    at_board: bool = False
    player: int | None = None
    was_away: bool = False
    reaction: str = ""
    reacted_at: datetime | None = None

    @property
    def membership(self) -> str:
        """Another each time that they come back, or change browser."""
        return f"{self.number}.{self.stay}"

    @property
    def plays(self) -> bool:
        return self.role is Role.PLAYER

    @property
    def is_in(self) -> bool:
        return self.role in _IN_THE_ROOM


class FinisherState(Struct, frozen=True, gc=False, array_like=True):
    member: int | None
    browser: str
    computer: str
    name: str
    alias: int
    won: bool


class Finished(Struct, frozen=True):
    id: str
    number: int
    finished_at: datetime
    played: dict[str, Any]
    players: tuple[FinisherState, ...]


class RoomState(Struct, frozen=True, kw_only=True):
    lends_hosting: ClassVar[bool] = False  # to a guest, while the host is away
    host_has_spare_link: ClassVar[bool] = False

    code: str
    changed_at: datetime  # not by a guest merely arriving
    revision: int = 0
    in_lobby: bool = True
    next_number: int = 0
    members: tuple[MemberState, ...] = ()  # by number, with those who have left or been removed
    leases: dict[str, Lease] = {}  # by browser
    news: News | None = None
    finished: Finished | None = None  # the latest
    wins: dict[int, int] = {}  # in all its finished games, by member

    # What each kind says for itself

    @property
    def moment(self) -> tuple[str, int]:
        """Its game, and how far that has gone."""
        raise NotImplementedError

    def why_no_place(self) -> Refusal | None:
        raise NotImplementedError

    def free_alias(self) -> int:
        raise NotImplementedError

    def admitting(self, member: MemberState) -> Self:
        """With a member who has just become a player."""
        raise NotImplementedError

    def withdrawing(self, member: MemberState, now: datetime) -> Self:
        """With a member, who has just left or been removed, taken out of the game."""
        raise NotImplementedError

    def with_identity(self, member: MemberState, now: datetime) -> Self:
        """With a member whose browser or name has changed."""
        return self.with_member(member)

    def welcoming_back(self, member: MemberState) -> Self:
        """With a member who was away until now."""
        return self

    def why_outside(self, browser: str) -> Refusal:
        return NotAllowed(RoomCause.REMOVED if self.was_removed(browser) else RoomCause.NO_SEAT)

    def why_not_watch(self, browser: str) -> Refusal | None:
        return None

    # Who is who

    def shown_to(self, browser: str) -> Shown:
        own = self.member_of(browser)
        return Shown(*self.moment, own.membership if own else "")

    @property
    def memberships(self) -> set[str]:
        return {member.membership for member in self.members}

    @property
    def current(self) -> list[MemberState]:
        return [member for member in self.members if member.role in _IN_THE_ROOM]

    @property
    def players(self) -> list[MemberState]:
        return [member for member in self.members if member.role is Role.PLAYER]

    @property
    def removed(self) -> list[MemberState]:
        return [member for member in self.members if member.role is Role.REMOVED]

    @property
    def host(self) -> MemberState | None:
        return next((member for member in self.members if member.is_host), None)

    def record_of(self, browser: str) -> MemberState | None:
        """Even of one who has left, or been removed."""
        for member in self.members:
            if member.browser == browser:
                return member
        return None

    def member_of(self, browser: str) -> MemberState | None:
        member = self.record_of(browser)
        return member if member and member.role in _IN_THE_ROOM else None

    def numbered(self, number: int) -> MemberState | None:
        return next((member for member in self.members if member.number == number), None)

    def former_seat_of(self, browser: str) -> MemberState | None:
        return next((m for m in self.current if browser in m.former_browsers), None)

    def was_removed(self, browser: str) -> bool:
        return any(browser in (each.browser, *each.former_browsers) for each in self.removed)

    def wins_of(self, member: MemberState) -> int:
        return member.earlier_wins + self.wins.get(member.number, 0)

    # Who is here

    def is_present(self, member: MemberState, now: datetime) -> bool:
        lease = self.leases.get(member.browser)
        if lease is None:
            return bool(member.computer)
        return lease.holds(now) or lease.after_any_outage(now).holds(now)

    def has_been_away(self, member: MemberState, seconds: int, now: datetime) -> bool:
        if self.is_present(member, now):
            return False
        lease = self.leases.get(member.browser)
        return lease is None or has_waited(seconds, since=lease.seen_at, now=now)

    def may_have_lost_seat(self, member: MemberState, now: datetime) -> bool:
        return self.has_been_away(member, settings.PIG_LOST_SEAT_SECONDS, now)

    def has_host_gone(self, now: datetime) -> bool:
        host = self.host
        return host is None or self.has_been_away(host, settings.PIG_AWAY_SECONDS, now)

    def acting_host(self, now: datetime) -> MemberState | None:
        """The host, or whoever borrows hosting while the host is away."""
        if not (self.lends_hosting and self.has_host_gone(now)):
            return self.host
        present = (each for each in self.current if each.browser and self.is_present(each, now))
        return next(present, self.host)

    def watchers(self, now: datetime) -> set[str]:
        here = {browser for browser, lease in self.leases.items() if lease.holds(now)}
        return here.difference(member.browser for member in self.current)

    # The next state

    def with_member(self, member: MemberState, **changes: object) -> Self:
        changed = replace(member, **changes)
        if member.number >= self.next_number:
            return replace(self, members=(*self.members, changed), next_number=member.number + 1)
        members = (changed if each.number == member.number else each for each in self.members)
        return replace(self, members=tuple(members))

    def without_member(self, member: MemberState) -> Self:
        return replace(self, members=tuple(m for m in self.members if m.number != member.number))

    def with_lease(self, browser: str, lease: Lease) -> Self:
        return replace(self, leases=self.leases | {browser: lease})

    def announcing(self, event: Event, now: datetime, *about: MemberState) -> Self:
        people = tuple(Person(member.name, member.alias) for member in about)
        return replace(self, news=News(event, people, now))

    def finishing(
        self, game_id: str, played: dict[str, Any], players: Iterable[FinisherState], now: datetime
    ) -> Self:
        number = self.finished.number + 1 if self.finished else 1
        finished = Finished(game_id, number, now, played, tuple(players))
        winners = [p.member for p in finished.players if p.won and p.member is not None]
        wins = self.wins | {winner: self.wins.get(winner, 0) + 1 for winner in winners}
        return replace(self, finished=finished, wins=wins)


R = TypeVar("R", bound=RoomState)
