from datetime import UTC, datetime, timedelta


class Clock:
    """The real time, plus whatever a test has skipped."""

    def __init__(self):
        self._skipped = timedelta()

    def now(self, tz=UTC):
        return datetime.now(tz) + self._skipped

    def skip(self, **duration):
        self._skipped += timedelta(**duration)
