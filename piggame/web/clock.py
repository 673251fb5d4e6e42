"""Waits that are measured from a stored time, on a clock that may have been set back since."""

from datetime import datetime, timedelta

SKEW = timedelta(seconds=2)  # by which two workers' clocks may differ


def has_passed(seconds: float, *, since: datetime, now: datetime) -> bool:
    """A time that lies in the future says nothing of how long ago it was, so nobody waits on it."""
    elapsed = now - since
    return elapsed.total_seconds() >= seconds or elapsed < -SKEW
