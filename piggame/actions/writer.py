"""The one way to write. Jobs that are waiting share a transaction, and so a flush to disk.

They run in order on one thread, and nobody hears of one until it is committed.
"""

import asyncio
import math
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from django.db import connection

from piggame.actions.batch import Batch, Need, opened
from piggame.actions.commits import Job, outcomes_of
from piggame.web.refusals import DatabaseDown

T = TypeVar("T")
_Answer: TypeAlias = Future[Any] | asyncio.Future[Any]

_ANSWER_SECONDS = 3.3  # a page waits 4 s, and is answered whatever has become of its press
_STUCK_SECONDS = 1.5
_TRUSTED_SECONDS = 0.2  # a connection that has been idle for longer goes back to be checked
_MOST_TOGETHER = 50
_LULL_ROUNDS = 3  # of the event loop: in so many, a press gets from its socket to here
_GATHERING_SECONDS = 0.005


@dataclass
class _Attempt:
    began: float = 0
    ended: float = 0
    failed: float = -math.inf  # when one last did


_latest = _Attempt()
_waiting: deque[tuple[Job, _Answer]] = deque()
_gathering: set[asyncio.AbstractEventLoop] = set()
_turn_is_due = threading.Event()
_thread = ThreadPoolExecutor(1, "writer")


def write(work: Callable[[Batch], T], *needs: Need) -> T:
    """`work` may be run again after a rollback, and may raise a Refusal until it first writes."""
    if connection.in_atomic_block:  # another thread could neither see this one's rows nor lock any
        with opened(needs) as batch:
            return work(batch)
    _give_back_connection()  # or a crowd of waiting requests would empty the pool
    answer: Future[T] = Future()
    _waiting.append((Job(work, needs), answer))
    _ask_for_turn()
    try:
        return answer.result(_ANSWER_SECONDS)
    except TimeoutError:
        answer.cancel()
        raise DatabaseDown from None


async def awrite(work: Callable[[Batch], T], *needs: Need) -> T:
    loop = asyncio.get_running_loop()
    answer: asyncio.Future[T] = loop.create_future()
    _waiting.append((Job(work, needs), answer))
    if loop not in _gathering:
        _gathering.add(loop)
        _gather(loop, until=time.monotonic() + _GATHERING_SECONDS)
    deadline = loop.call_later(_ANSWER_SECONDS, _give_up, answer)
    try:
        return await answer
    finally:
        deadline.cancel()


def is_failing(within_seconds: float = 0) -> bool:
    """Whether the present transaction is getting no answer, or the latest failed, or another did
    within that time: on a full disk, those that only read still succeed."""
    now = time.monotonic()
    is_stuck = _latest.ended < _latest.began < now - _STUCK_SECONDS
    return is_stuck or _latest.failed >= min(_latest.ended, now - within_seconds)


def _gather(
    loop: asyncio.AbstractEventLoop, until: float, counted: int = 0, quiet_rounds: int = 0
) -> None:
    """Lets the presses that have already reached this process join in. It never idles for more."""
    quiet_rounds = 0 if len(_waiting) > counted else quiet_rounds + 1
    if quiet_rounds < _LULL_ROUNDS and time.monotonic() < until:
        loop.call_soon(_gather, loop, until, len(_waiting), quiet_rounds)
    else:
        _gathering.remove(loop)
        _ask_for_turn()


def _ask_for_turn() -> None:
    if not _turn_is_due.is_set():
        _turn_is_due.set()
        _thread.submit(_take_turn)


def _take_turn() -> None:
    _turn_is_due.clear()
    if time.monotonic() - _latest.ended > _TRUSTED_SECONDS:
        _give_back_connection()
    while taken := [_waiting.popleft() for _ in range(min(len(_waiting), _MOST_TOGETHER))]:
        if wanted := {answer: job for job, answer in taken if not answer.done()}:
            _latest.began = time.monotonic()
            outcomes = outcomes_of(list(wanted.values()))
            _latest.ended = time.monotonic()
            if isinstance(outcomes[-1], DatabaseDown):
                _latest.failed = _latest.ended
            _announce(dict(zip(wanted, outcomes, strict=True)))


def _give_back_connection() -> None:
    if connection.vendor != "sqlite":  # which has no pool, and is slow to open
        connection.close()


def _announce(outcomes: dict[_Answer, object]) -> None:
    """An event loop is woken once for all of its jobs."""
    by_loop: dict[asyncio.AbstractEventLoop, dict[_Answer, object]] = defaultdict(dict)
    for answer, outcome in outcomes.items():
        if isinstance(answer, asyncio.Future):
            by_loop[answer.get_loop()][answer] = outcome
        else:
            _settle({answer: outcome})
    for loop, its_own in by_loop.items():
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(_settle, its_own)


def _give_up(answer: _Answer) -> None:
    _settle({answer: DatabaseDown()})


def _settle(outcomes: dict[_Answer, object]) -> None:
    for answer, outcome in outcomes.items():
        with suppress(InvalidStateError, asyncio.InvalidStateError):  # it has stopped waiting
            if isinstance(outcome, Exception):
                answer.set_exception(outcome)
            else:
                answer.set_result(outcome)
