"""Slow work on a thread, so that tests start no process, and their patches and clock reach it."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from piggame.web import slow_work


def _copied(value):
    return pickle.loads(pickle.dumps(value))


class PicklingThread(ThreadPoolExecutor):
    """Refuses what could not travel to another process, or back."""

    def submit(self, function, /, *args):
        return super().submit(lambda: _copied(function(*_copied(args))))


@pytest.fixture(autouse=True, scope="session")
def slow_work_on_a_thread():
    with pytest.MonkeyPatch.context() as patch, PicklingThread(1) as thread:
        patch.setattr(slow_work, "QUEUE", slow_work.Queue(lambda: thread))
        yield
