"""Runs the sockets' database work on a few threads of its own, which keep their connections.

Channels' database_sync_to_async would put every socket's work in one line on one thread, where
each press would wait out a failure's deadline after the one before it.
Kept for that, and for speed.
"""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from django.db import connection

from piggame.web.database import FAILURES, has_failed_since, note_failure
from piggame.web.refusals import DatabaseDown

logger = logging.getLogger(__name__)

Ts = TypeVarTuple("Ts")
T = TypeVar("T")

_ANSWER_SECONDS = 4  # a press is answered by then, whatever has become of it
_BEHIND_SECONDS = 0.25
_AT_ONCE_SECONDS = 0.5


class _Job(NamedTuple):
    work: Callable[[], object]
    done: asyncio.Future[Any]


_Outcome = tuple[object, Exception | None]


class _Batch:
    """Jobs that share a hop to a thread, and one back."""

    def __init__(self, jobs: list[_Job], loop: asyncio.AbstractEventLoop) -> None:
        self._jobs = jobs
        self._loop = loop
        self._queued_at = time.monotonic()
        self._deadline = loop.call_later(_ANSWER_SECONDS, self._give_up)
        _under_way.add(self)

    def work_through(self) -> None:
        outcomes: list[_Outcome] = []
        for job in self._jobs:
            try:
                outcomes.append((self._do(job), None))
            except Exception as error:
                outcomes.append((None, error))
        self._loop.call_soon_threadsafe(self._hand_back, outcomes)

    def _do(self, job: _Job) -> object:
        # A failure takes seconds to find. Were the line to find it one by one, its players would
        # be told nothing.
        if job.done.done() or has_failed_since(self._queued_at):
            raise DatabaseDown
        try:
            return _on_a_live_connection(job.work)
        except FAILURES as error:
            note_failure()
            logger.error("The database failed: %s", error)
            connection.close()
            raise DatabaseDown from error

    def _give_up(self) -> None:
        self._hand_back([(None, DatabaseDown()) for _ in self._jobs])

    def _hand_back(self, outcomes: list[_Outcome]) -> None:
        self._deadline.cancel()
        _under_way.discard(self)
        if _under_way and time.monotonic() - self._queued_at > _BEHIND_SECONDS:
            KEEPING_UP.clear()
        elif not KEEPING_UP.is_set():
            KEEPING_UP.set()
        for job, (result, error) in zip(self._jobs, outcomes, strict=True):
            if job.done.done():
                continue
            if error:
                job.done.set_exception(error)
            else:
                job.done.set_result(result)


_waiting: list[_Job] = []
_under_way: set[_Batch] = set()
KEEPING_UP = threading.Event()  # other threads may wait on it, to let the sockets go first
KEEPING_UP.set()


def run(work: Callable[[*Ts], T], *args: *Ts) -> asyncio.Future[T]:
    """The work must be safe to repeat, as a press is. It starts on the loop's next turn."""
    loop = asyncio.get_running_loop()
    if not _waiting:
        loop.call_soon(_hand_over, loop)
    _waiting.append(_Job(partial(work, *args), loop.create_future()))
    return _waiting[-1].done


def _hand_over(loop: asyncio.AbstractEventLoop) -> None:
    count, threads = _threads()
    for first in range(min(count, len(_waiting))):
        threads.submit(_Batch(_waiting[first::count], loop).work_through)
    _waiting.clear()


def _on_a_live_connection(work: Callable[[], T]) -> T:
    began = time.monotonic()
    try:
        return work()
    except FAILURES:
        if connection.vendor == "sqlite" or time.monotonic() - began > _AT_ONCE_SECONDS:
            raise
    connection.close()  # it was open when the database stopped, which may be back by now
    return work()


@cache
def _threads() -> tuple[int, ThreadPoolExecutor]:
    # SQLite has one writer at a time, and a second thread would only sleep on its lock.
    count = 1 if connection.vendor == "sqlite" else 4
    return count, ThreadPoolExecutor(count, "room-database")
