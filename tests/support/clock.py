from datetime import UTC, datetime, timedelta


class Clock:
    """The real time, plus whatever a test has skipped."""

    def __init__(self):
        self._skipped = timedelta()

    def now(self):
        return datetime.now(UTC) + self._skipped

    def skip(self, **duration):
        self._skipped += timedelta(**duration)
