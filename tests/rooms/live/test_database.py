"""The sockets' database threads, when work is slow."""

import asyncio
import threading

import pytest
from rooms.live import database

from piggame.project.serving import overload
from piggame.web.refusals import DatabaseDown


@pytest.fixture
def hold_up():
    released = threading.Event()
    yield released
    released.set()


async def test_work_that_hangs_is_answered_as_unknown(hold_up, monkeypatch):
    monkeypatch.setattr(database, "_ANSWER_SECONDS", 0.01)
    with pytest.raises(DatabaseDown):
        await database.run(hold_up.wait)


async def test_one_jobs_failure_is_its_own():
    outcomes = await asyncio.gather(
        *(database.run(int, text) for text in "1x3456"), return_exceptions=True
    )
    assert isinstance(outcomes.pop(1), ValueError)
    assert outcomes == [1, 3, 4, 5, 6]


async def test_the_sockets_are_behind_only_while_slow_work_is_left(hold_up, monkeypatch):
    monkeypatch.setattr(database, "_BEHIND_SECONDS", 0)
    first_may_end = threading.Event()
    first = database.run(first_may_end.wait)
    await asyncio.sleep(0)  # a turn of the loop, so that the next job is in a batch of its own
    second = database.run(hold_up.wait)
    await asyncio.sleep(0)
    first_may_end.set()
    await first
    assert not database.KEEPING_UP.is_set()
    hold_up.set()
    await second
    assert database.KEEPING_UP.is_set()


def test_while_the_sockets_are_behind_a_page_gets_one_poll_and_no_press(pair, monkeypatch):
    monkeypatch.setattr(overload, "KEEPING_UP", threading.Event())
    monkeypatch.setattr(overload, "_STALE_SECONDS", 0.01)
    monkeypatch.setattr(overload, "_ROUND_SECONDS", 3600)
    assert [pair.poll(pair.host).status_code for _ in range(2)] == [200, 503]
    assert pair.ask(pair.host, "ready").status_code == 503
    assert pair.host.refresh().press("Ready to play").status == 200
