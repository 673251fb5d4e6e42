"""Runs the sockets' database work on a few threads of its own.

Channels' database_sync_to_async would put every socket's work in one line on one thread, where
each press would wait out a failure's deadline after the one before it.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from django.db import DEFAULT_DB_ALIAS, connections

from piggame.web.database import FAILURES
from piggame.web.refusals import DatabaseDown

logger = logging.getLogger(__name__)

Ts = TypeVarTuple("Ts")
T = TypeVar("T")


class _Job(NamedTuple):
    work: Callable[[], object]
    queued_at: float
    done: asyncio.Future[Any]


_Outcome = tuple[object, Exception | None]

_waiting: list[_Job] = []
_failed_at = -1.0


def run(work: Callable[[*Ts], T], *args: *Ts) -> asyncio.Future[T]:
    """All that is asked for in one turn of the loop shares a hop to a thread, and one back."""
    loop = asyncio.get_running_loop()
    if not _waiting:
        loop.call_soon(_hand_over, loop)
    _waiting.append(_Job(partial(work, *args), time.monotonic(), loop.create_future()))
    return _waiting[-1].done


def _hand_over(loop: asyncio.AbstractEventLoop) -> None:
    count, threads = _threads()
    for first in range(min(count, len(_waiting))):
        threads.submit(_work_through, _waiting[first::count], loop)
    _waiting.clear()


def _work_through(jobs: list[_Job], loop: asyncio.AbstractEventLoop) -> None:
    outcomes: list[_Outcome] = []
    for job in jobs:
        try:
            outcomes.append((_in_turn(job), None))
        except Exception as error:
            outcomes.append((None, error))
    loop.call_soon_threadsafe(_hand_back, jobs, outcomes)


def _in_turn(job: _Job) -> object:
    global _failed_at
    # A failure takes seconds to find. Were the queue to find it one by one, its players would be
    # told nothing, and their presses would be played long after they had given up.
    if job.queued_at < _failed_at:
        raise DatabaseDown
    try:
        return job.work()
    except FAILURES as error:
        _failed_at = time.monotonic()
        logger.error("The database failed: %s", error)
        raise DatabaseDown from error
    finally:
        connections[DEFAULT_DB_ALIAS].close_if_unusable_or_obsolete()


def _hand_back(jobs: list[_Job], outcomes: list[_Outcome]) -> None:
    for job, (result, error) in zip(jobs, outcomes, strict=True):
        if job.done.cancelled():
            continue
        if error:
            job.done.set_exception(error)
        else:
            job.done.set_result(result)


@cache
def _threads() -> tuple[int, ThreadPoolExecutor]:
    # SQLite has one writer at a time, and a second thread would only sleep on its lock.
    count = 1 if connections[DEFAULT_DB_ALIAS].vendor == "sqlite" else 4
    return count, ThreadPoolExecutor(count, "room-database")
