"""Being in a room, of either kind, is a lease that requests and open sockets keep renewing."""

from datetime import datetime, timedelta
from typing import Self

from django.conf import settings
from msgspec import Struct

from piggame.web.clock import SKEW
from piggame.web.uptime import up_since

LENGTH = timedelta(seconds=25)
RENEW_WITHIN = timedelta(seconds=10)  # so a lease is written at most every 15 s
# What is left after a socket closes: enough for a refresh, or for another tab's worker to renew.
GRACE = timedelta(seconds=8)


class Lease(Struct, frozen=True, gc=False, array_like=True):
    seen_at: datetime
    until: datetime
    has_script: bool

    @classmethod
    def beginning(cls, now: datetime, *, has_script: bool = True) -> Self:
        # A page with no script is silent between presses, so it has as long as an idle player.
        length = LENGTH if has_script else timedelta(seconds=settings.PIG_IDLE_SECONDS)
        return cls(now, now + length, has_script)

    def holds(self, now: datetime) -> bool:
        """Not if it was written before the clock was set back: its holder will write it anew."""
        return self.seen_at - SKEW <= now < self.until

    def is_due(self, now: datetime) -> bool:
        is_old = now - self.seen_at > LENGTH - RENEW_WITHIN
        return is_old or not self.holds(now) or self.until - now < RENEW_WITHIN

    def after_any_outage(self, now: datetime) -> "Lease":
        """Nobody could renew it while the site was down, so it begins again when that is back."""
        back = up_since(now)
        if self.seen_at >= back:
            return self
        return Lease(back, back + (self.until - self.seen_at), self.has_script)
