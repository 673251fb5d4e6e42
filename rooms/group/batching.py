"""Lets threads that want the same thing share one turn at it."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

Job = TypeVar("Job")
Result = TypeVar("Result")


class _Line(Generic[Job, Result]):
    def __init__(self) -> None:
        self.turn = threading.Lock()
        self.waiting: deque[tuple[Job, Future[Result]]] = deque()

    def take_all(self) -> list[tuple[Job, Future[Result]]]:
        return [self.waiting.popleft() for _ in range(len(self.waiting))]


class Batcher(Generic[Job, Result]):
    """One thread at a time works for each key, and does the jobs of all who are waiting with it.

    `work` returns an outcome for each job: its result, or an exception for its thread to raise.
    """

    def __init__(self, work: Callable[[str, list[Job]], Sequence[Result | Exception]]) -> None:
        self._work = work
        self._lines: WeakValueDictionary[str, _Line[Job, Result]] = WeakValueDictionary()
        self._finding_line = threading.Lock()

    def run(self, key: str, job: Job) -> Result:
        with self._finding_line:
            line = self._lines.setdefault(key, _Line())
        own: Future[Result] = Future()
        line.waiting.append((job, own))
        with line.turn:
            if not own.done():
                self._settle(key, line)
        return own.result()

    def _settle(self, key: str, line: _Line[Job, Result]) -> None:
        batch = line.take_all()
        try:
            outcomes = self._work(key, [job for job, _ in batch])
        except Exception as error:
            # A stuck database takes seconds to fail. Those in line must not wait for it twice.
            batch += line.take_all()
            outcomes = [error] * len(batch)
        for (_, future), outcome in zip(batch, outcomes, strict=True):
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)
