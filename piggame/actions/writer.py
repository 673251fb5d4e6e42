"""The one way to write. Jobs that are waiting share a transaction, and so a flush to disk.

They run in order on one thread, and nobody hears of one until it is committed.
"""

import asyncio
import logging
import threading
import time
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

from django.db import connection, transaction

from piggame.web import uptime
from piggame.web.database import FAILURES
from piggame.web.refusals import DatabaseDown, Refusal

logger = logging.getLogger(__name__)

S = TypeVar("S")
T = TypeVar("T")

_ANSWER_SECONDS = 3.3  # a page waits 4 s, and is answered whatever has become of its press
_STUCK_SECONDS = 1.5
_TRUSTED_SECONDS = 0.2  # a connection that has been idle for longer goes back to be checked
_MOST_TOGETHER = 50
_MOST_REMEMBERED = 200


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
            wanted.setdefault(store, {})[key] = _later(known, _committed.get((store, key)))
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

    def remember(self) -> None:
        """Once committed. A crowd's next jobs were queued before they could hear of this one."""
        for store, states in self._states.items():
            for key, state in states.items():
                if hasattr(state, "revision"):
                    _committed[store, key] = state
                    _committed.move_to_end((store, key))
        while len(_committed) > _MOST_REMEMBERED:
            _committed.popitem(last=False)


class _Job(NamedTuple):
    work: Callable[[Batch], object]
    needs: Sequence[Need]
    done: Future[Any] | asyncio.Future[Any]


@dataclass
class _Attempt:
    began: float = 0
    ended: float = 0
    has_failed: bool = False


_latest = _Attempt()
_committed: OrderedDict[tuple[Store[Any], str], Any] = OrderedDict()
_waiting: deque[_Job] = deque()
_turn_is_due = threading.Event()
_log_has_erased_text = threading.Event()
_thread = ThreadPoolExecutor(1, "writer")


def write(work: Callable[[Batch], T], *needs: Need) -> T:
    """`work` may be run again after a rollback, and may raise a Refusal until it first writes."""
    if connection.in_atomic_block:  # another thread could neither see this one's rows nor lock any
        with transaction.atomic():
            return work(Batch(needs))
    _give_back_connection()  # or a crowd of waiting requests would empty the pool
    done: Future[T] = Future()
    _queue(_Job(work, needs, done))
    try:
        return done.result(_ANSWER_SECONDS)
    except TimeoutError:
        done.cancel()
        raise DatabaseDown from None


async def awrite(work: Callable[[Batch], T], *needs: Need) -> T:
    done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
    _queue(_Job(work, needs, done))
    try:
        async with asyncio.timeout(_ANSWER_SECONDS):
            return await done
    except TimeoutError:
        raise DatabaseDown from None


def is_failing() -> bool:
    """Whether the latest transaction failed, or the present one is getting no answer."""
    is_stuck = _latest.ended < _latest.began < time.monotonic() - _STUCK_SECONDS
    return is_stuck or _latest.has_failed


def _later(known: Any, committed: Any) -> Any:
    return committed if known and committed and committed.revision > known.revision else known


def _queue(job: _Job) -> None:
    _waiting.append(job)
    if not _turn_is_due.is_set():
        _turn_is_due.set()
        _thread.submit(_take_turn)


def _take_turn() -> None:
    _turn_is_due.clear()
    if time.monotonic() - _latest.ended > _TRUSTED_SECONDS:
        _give_back_connection()
    while taken := [_waiting.popleft() for _ in range(min(len(_waiting), _MOST_TOGETHER))]:
        if jobs := [job for job in taken if not job.done.cancelled()]:
            _latest.began = time.monotonic()
            outcomes = _outcomes_of(jobs)
            _latest.has_failed = isinstance(outcomes[-1], DatabaseDown)
            _latest.ended = time.monotonic()
            _announce(jobs, outcomes)


def _give_back_connection() -> None:
    if connection.vendor != "sqlite":  # which has no pool, and is slow to open
        connection.close()


def _outcomes_of(jobs: list[_Job]) -> list[object]:
    try:
        return _commit(jobs)
    except FAILURES as error:
        connection.close()
        uptime.start_afresh()
        logger.error("The database failed: %s", error)
        return [DatabaseDown() for _ in jobs]
    except Exception as fault:  # one job's fault must not undo the others
        return [_outcomes_of([job])[0] for job in jobs] if len(jobs) > 1 else [fault]


def _commit(jobs: list[_Job]) -> list[object]:
    outcomes: list[object] = []
    with transaction.atomic():
        batch = Batch([need for job in jobs for need in job.needs])
        for job in jobs:
            try:
                outcomes.append(job.work(batch))
            except Refusal as refusal:
                outcomes.append(refusal)
    batch.remember()
    if batch.has_erased:
        _log_has_erased_text.set()
    if _log_has_erased_text.is_set() and connection.vendor == "sqlite" and _empty_log():
        _log_has_erased_text.clear()
    return outcomes


def _empty_log() -> bool:
    """`secure_delete` does not reach SQLite's log. This fails while a reader, such as a backup, has
    the log open: every press would wait for it, so the next commit tries again."""
    with connection.cursor() as cursor:
        [patience] = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA busy_timeout = 0")
        try:
            is_busy, *_ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {patience}")
    return not is_busy


def _announce(jobs: list[_Job], outcomes: list[object]) -> None:
    """An event loop is woken once for all of its jobs."""
    by_loop = defaultdict(list)
    for job, outcome in zip(jobs, outcomes, strict=True):
        if isinstance(job.done, asyncio.Future):
            by_loop[job.done.get_loop()].append((job, outcome))
        else:
            _settle([(job, outcome)])
    for loop, settled in by_loop.items():
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(_settle, settled)


def _settle(settled: list[tuple[_Job, object]]) -> None:
    for job, outcome in settled:
        with suppress(InvalidStateError, asyncio.InvalidStateError):  # it has stopped waiting
            if isinstance(outcome, Exception):
                job.done.set_exception(outcome)
            else:
                job.done.set_result(outcome)
