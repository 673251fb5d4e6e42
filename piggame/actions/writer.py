"""The one way to write. Jobs that are waiting share a transaction, and so a flush to disk.

They run in order on one thread, and nobody hears of one until it is committed.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, Protocol, TypeVar

from django.db import connection, transaction

from piggame.web import uptime
from piggame.web.database import FAILURES
from piggame.web.refusals import DatabaseDown, Refusal

logger = logging.getLogger(__name__)

S = TypeVar("S")
T = TypeVar("T")

_ANSWER_SECONDS = 4  # a press is answered by then, whatever has become of it
_MOST_TOGETHER = 100


class Store(Protocol[S]):
    lock_order: int  # every worker locks stores in this order, and keys in theirs

    def lock(self, known: Mapping[str, S | None]) -> dict[str, S]:
        """Those that exist, held until the commit. A known state that is current is not read."""

    def save(self, before: S, after: S) -> S: ...


class Need(NamedTuple):
    store: Store[Any]
    key: str
    known: Any = None  # the latest state that the caller has, which may be behind


class Batch:
    """The states that one transaction has locked, as its jobs so far have left them."""

    def __init__(self, needs: Sequence[Need]) -> None:
        self.has_erased = False  # for a job to set, if it erased someone's text
        wanted: dict[Store[Any], dict[str, Any]] = {}
        for store, key, known in sorted(needs, key=lambda need: need.store.lock_order):
            wanted.setdefault(store, {})[key] = known
        self._states = {store: store.lock(known) for store, known in wanted.items()}

    def get(self, store: Store[S], key: str) -> S | None:
        return self._states[store].get(key)

    def put(self, store: Store[S], key: str, after: S) -> S:
        states: dict[str, S] = self._states[store]
        if after != states[key]:
            states[key] = store.save(states[key], after)
        return states[key]

    def drop(self, store: Store[S], key: str) -> None:
        self._states[store].pop(key, None)


class _Job(NamedTuple):
    work: Callable[[Batch], object]
    needs: Sequence[Need]
    done: Future[Any]


_waiting: deque[_Job] = deque()
_thread = ThreadPoolExecutor(1, "writer")


def write(work: Callable[[Batch], T], *needs: Need) -> T:
    """`work` may be run again after a rollback, and may raise a Refusal until it first writes."""
    if connection.in_atomic_block:  # another thread could neither see this one's rows nor lock any
        with transaction.atomic():
            return work(Batch(needs))
    _give_back_connection()  # or a crowd of waiting requests would empty the pool
    done = _queue(work, needs)
    try:
        return done.result(_ANSWER_SECONDS)
    except TimeoutError:
        done.cancel()
        raise DatabaseDown from None


async def awrite(work: Callable[[Batch], T], *needs: Need) -> T:
    try:
        async with asyncio.timeout(_ANSWER_SECONDS):
            return await asyncio.wrap_future(_queue(work, needs))
    except TimeoutError:
        raise DatabaseDown from None


def _queue(work: Callable[[Batch], T], needs: Sequence[Need]) -> Future[T]:
    done: Future[T] = Future()
    _waiting.append(_Job(work, needs, done))
    _thread.submit(_take_turn)
    return done


def _take_turn() -> None:
    taken = [_waiting.popleft() for _ in range(min(len(_waiting), _MOST_TOGETHER))]
    if jobs := [job for job in taken if job.done.set_running_or_notify_cancel()]:
        _settle(jobs)
        if not _waiting:
            _give_back_connection()  # the pool checks it before it is used again


def _give_back_connection() -> None:
    if connection.vendor != "sqlite":  # which has no pool, and is slow to open
        connection.close()


def _settle(jobs: list[_Job]) -> None:
    try:
        outcomes = _commit(jobs)
    except FAILURES as error:
        connection.close()
        uptime.start_afresh()
        logger.error("The database failed: %s", error)
        outcomes = [DatabaseDown() for _ in jobs]
    except Exception as fault:
        if len(jobs) > 1:  # one job's fault must not undo the others
            for job in jobs:
                _settle([job])
            return
        outcomes = [fault]
    for job, outcome in zip(jobs, outcomes, strict=True):
        if isinstance(outcome, Exception):
            job.done.set_exception(outcome)
        else:
            job.done.set_result(outcome)


def _commit(jobs: list[_Job]) -> list[object]:
    outcomes: list[object] = []
    with transaction.atomic():
        batch = Batch([need for job in jobs for need in job.needs])
        for job in jobs:
            try:
                outcomes.append(job.work(batch))
            except Refusal as refusal:
                outcomes.append(refusal)
    if batch.has_erased and connection.vendor == "sqlite":
        with connection.cursor() as cursor:  # `secure_delete` does not reach the log
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return outcomes
