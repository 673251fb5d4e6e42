"""Keeps links that open a door out of the log."""

import logging
import re

# A room's code is its invitation, and whatever follows it may be a seat link.
_ROOM_PATH = re.compile(r"/r/[^\s'\"]+", re.IGNORECASE)


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _ROOM_PATH.sub("/r/[redacted]", super().format(record))
