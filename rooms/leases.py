"""Being in a room, of either kind, is a lease that requests and open sockets keep renewing."""

from datetime import datetime, timedelta
from typing import Self

from msgspec import Struct

from piggame.web.clock import SKEW

LENGTH = timedelta(seconds=25)
RENEW_WITHIN = timedelta(seconds=10)  # so a lease is written at most every 15 s


class Lease(Struct, frozen=True, gc=False):
    seen_at: datetime
    until: datetime
    has_script: bool

    @classmethod
    def of_socket(cls, now: datetime) -> Self:
        return cls(now, now + LENGTH, has_script=True)

    def holds(self, now: datetime) -> bool:
        """Not if it was written before the clock was set back: its holder will write it anew."""
        return self.seen_at - SKEW <= now < self.until

    def is_due(self, now: datetime) -> bool:
        return not self.holds(now) or self.until - now < RENEW_WITHIN
