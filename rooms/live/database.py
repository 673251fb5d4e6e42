"""Runs the sockets' database work on a few threads of its own.

Channels' database_sync_to_async would put every socket's work in one line on one thread, where
each press would wait out a failure's deadline after the one before it.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar, TypeVarTuple

from django.db import DEFAULT_DB_ALIAS, connections

from piggame.web.database import FAILURES
from piggame.web.refusals import DatabaseDown

logger = logging.getLogger(__name__)

Ts = TypeVarTuple("Ts")
T = TypeVar("T")

_failed_at = -1.0


async def run(work: Callable[[*Ts], T], *args: *Ts) -> T:
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_threads(), _in_turn, time.monotonic(), work, args)


def _in_turn(queued_at: float, work: Callable[[*Ts], T], args: tuple[*Ts]) -> T:
    global _failed_at
    # A failure takes seconds to find. Were the queue to find it one by one, its players would be
    # told nothing, and their presses would be played long after they had given up.
    if queued_at < _failed_at:
        raise DatabaseDown
    try:
        return work(*args)
    except FAILURES as error:
        _failed_at = time.monotonic()
        logger.error("The database failed: %s", error)
        raise DatabaseDown from error
    finally:
        connections[DEFAULT_DB_ALIAS].close_if_unusable_or_obsolete()


@cache
def _threads() -> ThreadPoolExecutor:
    # SQLite has one writer at a time, and a second thread would only sleep on its lock.
    is_sqlite = connections[DEFAULT_DB_ALIAS].vendor == "sqlite"
    return ThreadPoolExecutor(1 if is_sqlite else 4, "room-database")
