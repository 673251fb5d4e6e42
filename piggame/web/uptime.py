"""When the site has been answering. Time in which it was down is held against nobody.

A short wait begins again after an outage. A wait of days might then never end, so it adds up the
stretches between outages, which `serve` keeps on record.
"""

import time
from datetime import UTC, datetime, timedelta

from django.utils import timezone

from piggame.models import Uptime
from piggame.web.clock import SKEW, has_passed

LONG_AGO = datetime.min.replace(tzinfo=UTC)
BEAT_EVERY = timedelta(seconds=2)
RECORD_EVERY = timedelta(minutes=1)
_SHORTEST_RECORDED_OUTAGE = 3 * RECORD_EVERY
_LONGEST_SILENCE_SECONDS = 10

_up_since = LONG_AGO
_beat_at: float | None = None
_stretches: list[tuple[datetime, datetime]] = []  # as last read, the latest first


def start_afresh() -> None:
    """The process has started, or the database has failed."""
    global _up_since
    _up_since = timezone.now()


def beat() -> None:
    """Called every few seconds, so that a freeze or a sleeping laptop shows as a gap."""
    global _beat_at
    _notice_silence()
    _beat_at = time.time()


def up_since(now: datetime) -> datetime:
    _notice_silence()
    return _up_since if _up_since <= now + SKEW else LONG_AGO  # the clock can be set back


def has_waited(seconds: float, *, since: datetime, now: datetime) -> bool:
    return has_passed(seconds, since=max(since, up_since(now)), now=now)


def earlier_by(wait: timedelta, now: datetime) -> datetime:
    """The time since which the site has been up for that long in all."""
    reached = now
    for began_at, until in _stretches:
        if reached - until > _SHORTEST_RECORDED_OUTAGE:
            reached = until
        stretch = max(reached - began_at, timedelta())  # they overlap if the clock was set back
        if stretch >= wait:
            break
        reached, wait = reached - stretch, wait - stretch
    return reached - wait


def record() -> None:
    """Lengthens the latest stretch, whichever worker began it, or begins one after an outage."""
    now = timezone.now()
    goes_on = Uptime.objects.filter(
        id__in=Uptime.objects.values("id")[:1],
        until__range=(now - _SHORTEST_RECORDED_OUTAGE, now + SKEW),
    )
    if not goes_on.update(until=now):
        Uptime.objects.create(began_at=now, until=now)
    read_record()


def read_record() -> None:
    global _stretches
    _stretches = list(Uptime.objects.values_list("began_at", "until"))


def _notice_silence() -> None:
    global _beat_at
    if _beat_at and time.time() - _beat_at > _LONGEST_SILENCE_SECONDS:
        _beat_at = time.time()
        start_afresh()
