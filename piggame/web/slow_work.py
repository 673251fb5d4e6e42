"""Work that takes over about 50 ms, done where it cannot delay a move.

Python code on another thread holds the interpreter's lock, and so delays every socket. This has
a process of its own, which starts when it is first needed.
"""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import suppress
from enum import auto
from functools import partial
from typing import TypeVar, TypeVarTuple

import django
from django.db import connection
from django.utils import translation

from piggame.web.refusals import Cause, Refusal

logger = logging.getLogger(__name__)

Args = TypeVarTuple("Args")
Answer = TypeVar("Answer")

PLACES = 200  # five classes of forty, all at once
_PATIENCE_SECONDS = 50  # proxies give up after a minute
_NICENESS = 10
# Read on import, which is before the server confines itself to one of them.
_CORES = os.sched_getaffinity(0) if sys.platform == "linux" else set()


class SlowWorkCause(Cause):
    BUSY = auto()


class Busy(Refusal):
    status = 503

    def __init__(self) -> None:
        super().__init__(SlowWorkCause.BUSY)


class Queue:
    """A line of bounded length, in front of an executor that is replaced if it breaks."""

    def __init__(self, start: Callable[[], Executor], places: int = PLACES) -> None:
        self._start = start
        self._places = threading.BoundedSemaphore(places)
        self._lock = threading.Lock()
        self._executor: Executor | None = None

    def run(self, function: Callable[[*Args], Answer], *args: *Args) -> Answer:
        if not self._places.acquire(blocking=False):
            raise Busy
        try:
            # Everyone in line when the process dies is failed, so each has a second try.
            for _ in range(2):
                with suppress(BrokenExecutor):
                    return self._wait_for(partial(function, *args))
            raise Busy
        finally:
            self._places.release()

    def _wait_for(self, work: Callable[[], Answer]) -> Answer:
        with self._lock:
            executor = self._executor = self._executor or self._start()
        try:
            future = executor.submit(_speaking, translation.get_language(), work)
            return future.result(_PATIENCE_SECONDS)
        except TimeoutError:
            future.cancel()
            raise Busy from None
        except BrokenExecutor:
            with self._lock:
                if self._executor is executor:
                    logger.error("The process for slow work died. Starting another.")
                    self._executor = None
            raise


def start_process() -> Executor:
    # Spawned, since a fork would copy the server's sockets, and locks that its threads hold.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(1, context, initializer=_settle_in, initargs=(_CORES,))


QUEUE = Queue(start_process)


def run(function: Callable[[*Args], Answer], *args: *Args) -> Answer:
    """Waits for `function(*args)`, in the active language. Raises what it raises, or Busy.

    Call it from a view's thread, outside any transaction. The function stands at the top level of
    a module and uses no database. Its arguments and its answer are pickled.
    """
    if not connection.in_atomic_block:
        connection.close()  # or those who wait would hold all of the database's pool
    return QUEUE.run(function, *args)


def _speaking(language: str, work: Callable[[], Answer]) -> Answer:
    with translation.override(language):
        return work()


def _settle_in(cores: set[int]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl+C, the server ends us in its own time
    with suppress(OSError):
        if sys.platform != "win32":
            os.nice(_NICENESS)
        if sys.platform == "linux":
            os.sched_setaffinity(0, cores)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or NumPy spins a thread on every core
    threading.Thread(target=_end_with_server, daemon=True).start()
    django.setup()


def _end_with_server() -> None:
    """A server that is killed cannot tell us to stop."""
    if server := multiprocessing.parent_process():
        server.join()
        os.kill(os.getpid(), signal.SIGTERM)
