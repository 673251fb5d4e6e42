"""A log that is safe to share: it holds no link that opens a door, and no visitor's address."""

import logging
import re
from typing import Any
from urllib.parse import unquote

from django.conf import settings
from django.urls import Resolver404, resolve

logger = logging.getLogger("piggame.requests")

# A room's code is its invitation, and a seat link gives a seat away. Routes show <placeholders>.
_SECRET_PATH = re.compile(r"/(r|g|seat)/(?!<)[^\s'\"]+", re.IGNORECASE)
# How Daphne describes a connection that it gives up on.
_CONNECTION = re.compile(r"\b(client|uri)=(?:\[.*?\]|\S+)")
_LONGEST_PATH = 200


class SafeFormatter(logging.Formatter):
    """Only a record's first line starts at the margin, so no visitor's text can pass for one."""

    def format(self, record: logging.LogRecord) -> str:
        text = _SECRET_PATH.sub(r"/\1/[redacted]", super().format(record))
        text = _CONNECTION.sub(r"\1=[redacted]", text)
        return "\n    ".join(map(_printable, text.split("\n")))


class WithoutTraceback(logging.Filter):
    """For loggers whose errors are events outside the program, such as Redis going down."""

    def __init__(self, loggers: list[str]) -> None:
        super().__init__()
        self.loggers = tuple(loggers)

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name.startswith(self.loggers) and record.exc_info:
            message, cause = record.getMessage(), str(record.exc_info[1])
            record.msg = message if cause in message else f"{message} ({cause})"
            record.args = record.exc_info = record.exc_text = None
        return True


class WithoutRepeats(logging.Filter):
    """In an outage every move fails alike, so the same warning is logged once in a few seconds."""

    seconds = 5

    def __init__(self) -> None:
        super().__init__()
        self._logged: set[str] = set()
        self._since = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING or record.exc_info:
            return True
        if abs(record.created - self._since) >= self.seconds:  # the clock can be set back
            self._logged, self._since = set(), record.created
        message = record.getMessage()
        is_new = message not in self._logged
        self._logged.add(message)
        return is_new


def log_request(protocol: str, action: str, details: dict[str, Any]) -> None:
    """Daphne's action logger: a line for each request, and for each socket when it opens."""
    if protocol == "http":
        path = unquote(details["path"].partition("?")[0])
        is_routine = path in {"/healthz", "/livez"} or path.startswith(str(settings.STATIC_URL))
        if not is_routine or details["status"] >= 400:
            method, status, seconds = details["method"], details["status"], details["time_taken"]
            logger.info("%s %s %d %.0f ms", method, _route_of(path), status, seconds * 1000)
    elif action in {"connected", "rejected"}:
        logger.info("Socket %s", action)


def _route_of(path: str) -> str:
    if path.startswith(str(settings.STATIC_URL)):
        return path[:_LONGEST_PATH].encode("unicode_escape").decode()
    try:
        return f"/{resolve(path).route}"
    except Resolver404:
        return "/<unknown>"  # often a mistyped invitation


def _printable(line: str) -> str:
    return line if line.isprintable() else repr(line)[1:-1]
