"""Runs the sockets' database work on threads that keep their connections open.

Channels' own database_sync_to_async connects afresh for every call.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import ParamSpec, TypeVar

from django.db import InterfaceError, OperationalError, connection

from piggame.web.refusals import DatabaseDown

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_FAILURES = (OperationalError, InterfaceError)
_failed_at = -1.0


async def run(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """The work must be safe to repeat, as a move is: it names the moment it was chosen at."""
    job = partial(_in_turn, partial(work, *args, **kwargs), time.monotonic())
    return await asyncio.get_running_loop().run_in_executor(_threads(), job)


def _in_turn(work: Callable[[], T], queued_at: float) -> T:
    global _failed_at
    # A failure takes seconds to find. Were the queue to find it one by one, its players would be
    # told nothing, and their presses would be played long after they had given up.
    if queued_at < _failed_at:
        raise DatabaseDown
    try:
        return _on_a_live_connection(work)
    except _FAILURES as error:
        _failed_at = time.monotonic()
        logger.error("The database failed: %s", error)
        connection.close()
        raise DatabaseDown from error


def _on_a_live_connection(work: Callable[[], T]) -> T:
    try:
        return work()
    except _FAILURES:
        if connection.connection is None or connection.is_usable():
            raise
    connection.close()  # it was open when the database stopped, which may be back by now
    return work()


@cache
def _threads() -> ThreadPoolExecutor:
    # SQLite has one writer at a time, and a second thread would only sleep on its lock.
    return ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, "room-database")
