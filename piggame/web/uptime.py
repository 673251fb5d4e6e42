"""Since when the site has been answering. Time in which it was down is held against nobody."""

import time
from datetime import UTC, datetime

from django.utils import timezone

from piggame.web.clock import SKEW, has_passed

LONG_AGO = datetime.min.replace(tzinfo=UTC)
_LONGEST_SILENCE_SECONDS = 10

_up_since = LONG_AGO
_beat_at: float | None = None


def start_afresh() -> None:
    """The process has started, or the database has failed."""
    global _up_since
    _up_since = timezone.now()


def beat(*, goes_on: bool = True) -> None:
    """Called every few seconds, so that a freeze or a sleeping laptop shows as a gap."""
    global _beat_at
    _notice_silence()
    _beat_at = time.time() if goes_on else None


def up_since(now: datetime) -> datetime:
    _notice_silence()
    return _up_since if _up_since <= now + SKEW else LONG_AGO  # the clock can be set back


def has_waited(seconds: float, *, since: datetime, now: datetime) -> bool:
    return has_passed(seconds, since=max(since, up_since(now)), now=now)


def _notice_silence() -> None:
    global _beat_at
    if _beat_at and time.time() - _beat_at > _LONGEST_SILENCE_SECONDS:
        _beat_at = time.time()
        start_afresh()
