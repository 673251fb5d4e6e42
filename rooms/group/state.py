"""A class and its game at one revision, as an immutable value."""

from datetime import datetime, timedelta

from msgspec import Struct

from piggame.engine.group import MAX_IN_GROUP, GroupPosition
from piggame.web.clock import SKEW
from rooms.group.models import Naming, Pace
from rooms.leases import Lease

ALIASES = 48  # how many generated names there are

COUNTDOWN = timedelta(seconds=2)  # from the host's Roll to the die
# When the game rolls itself, a class also needs time to see what has just happened.
BETWEEN_ROLLS = timedelta(seconds=4)
BETWEEN_ROUNDS = timedelta(seconds=6)


class MemberState(Struct, frozen=True, gc=False, array_like=True):
    seat: int
    browser: str
    name: str
    alias: int | None
    removed: bool = False
    late_at: int | None = None


class GroupState(Struct, frozen=True):
    code: str
    revision: int
    host: str
    naming: Naming
    pace: Pace
    locked: bool
    seats_given: int
    in_lobby: bool  # which keeps the last game's results until the next one starts
    game: str
    secret: str
    position: GroupPosition
    paused: bool
    due_at: datetime | None
    step: int
    members: tuple[MemberState, ...]
    leases: dict[str, Lease]  # by browser

    @property
    def players(self) -> list[MemberState]:
        return [member for member in self.members if not member.removed]

    @property
    def seats(self) -> list[int]:
        return [player.seat for player in self.players]

    @property
    def is_full(self) -> bool:
        return len(self.players) >= MAX_IN_GROUP

    @property
    def is_running(self) -> bool:
        return not self.in_lobby and not self.position.is_over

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
        return left if timedelta() < left <= self.wait + SKEW else timedelta()

    def member(self, browser: str) -> MemberState | None:
        return next((member for member in self.members if member.browser == browser), None)

    def player(self, browser: str) -> MemberState | None:
        member = self.member(browser)
        return None if member is None or member.removed else member

    def is_inside(self, browser: str) -> bool:
        return browser == self.host or self.player(browser) is not None

    def present_seats(self, now: datetime) -> frozenset[int]:
        leases = ((player.seat, self.leases.get(player.browser)) for player in self.players)
        return frozenset(seat for seat, lease in leases if lease and lease.holds(now))
