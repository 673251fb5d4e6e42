import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from unittest.mock import patch

import pytest
from asgiref.sync import async_to_sync
from django.db import OperationalError, connections
from django.utils.timezone import now

from piggame.actions import writer
from piggame.models import Receipt
from piggame.web.refusals import DatabaseDown, Refusal, WebCause
from tests.support.waiting import wait_until

pytestmark = [pytest.mark.stack, pytest.mark.django_db(transaction=True)]


def adding(key):
    return lambda batch: Receipt.objects.create(key=key, presses=1, pressed_at=now()).key


def stored():
    return set(Receipt.objects.values_list("key", flat=True))


class SlowDisk:
    """Counts commits, and holds each back until it is told to go on."""

    def __init__(self, monkeypatch):
        self.commits, self.reached, self.go_on = 0, Event(), Event()
        wrapper = type(connections["default"])
        commit = wrapper.commit

        def commit_when_told(database):
            self.reached.set()
            assert self.go_on.wait(30)
            self.commits += 1
            commit(database)

        monkeypatch.setattr(wrapper, "commit", commit_when_told)

    def settle(self, *works):
        """These jobs all arrive while the commit of another is on its way to the disk."""
        with ThreadPoolExecutor(len(works) + 1) as threads:
            write = async_to_sync(writer.awrite)
            first = threads.submit(write, adding("first"))
            assert self.reached.wait(30)
            answers = [threads.submit(async_to_sync(writer.awrite), work) for work in works]
            wait_until(lambda: len(writer._waiting) == len(works), "the jobs to queue")
            assert not first.done(), "It was answered before its commit."
            self.go_on.set()
        return [answer.exception() or answer.result() for answer in answers]


@pytest.fixture
def disk(monkeypatch):
    monkeypatch.setattr(writer, "_ANSWER_SECONDS", 60)
    with monkeypatch.context() as patches:
        yield SlowDisk(patches)


def test_writes_that_wait_share_one_commit(disk):
    keys = [str(number) for number in range(10)]
    assert disk.settle(*map(adding, keys)) == keys
    assert (disk.commits, stored()) == (2, {"first", *keys})


async def test_writes_that_follow_closely_share_one_commit_though_the_writer_was_free(
    disk, monkeypatch
):
    monkeypatch.setattr(writer, "_GATHERING_SECONDS", 60)

    async def write_after(rounds):
        for _ in range(rounds):
            await asyncio.sleep(0)
        await writer.awrite(adding(str(rounds)))

    disk.go_on.set()
    with patch.object(writer, "_ask_for_turn", wraps=writer._ask_for_turn) as asking:
        await asyncio.gather(*map(write_after, range(0, 20, 2)))
    assert (asking.call_count, disk.commits) == (1, 1)


def test_neither_a_refusal_nor_a_fault_undoes_the_writes_beside_it(disk):
    def refuse(batch):
        raise Refusal(WebCause.MOVED_ON)

    def fail_halfway(batch):
        adding("half")(batch)
        raise ZeroDivisionError

    a, refusal, fault, b = disk.settle(adding("a"), refuse, fail_halfway, adding("b"))
    assert (a, type(refusal), type(fault), b) == ("a", Refusal, ZeroDivisionError, "b")
    assert stored() == {"first", "a", "b"}


def test_a_failure_is_remembered_though_a_later_read_succeeds():
    def meet_a_full_disk(batch):
        raise OperationalError("database or disk is full")

    with pytest.raises(DatabaseDown):
        writer.write(meet_a_full_disk)
    assert writer.is_failing()

    writer.write(lambda batch: stored())

    assert not writer.is_failing()
    assert writer.is_failing(within_seconds=3600)


def test_a_write_behind_a_stuck_one_is_answered_and_then_never_made(disk, monkeypatch):
    with ThreadPoolExecutor(1) as threads:
        threads.submit(async_to_sync(writer.awrite), adding("stuck"))
        assert disk.reached.wait(30)
        with monkeypatch.context() as impatient:
            impatient.setattr(writer, "_ANSWER_SECONDS", 0.01)
            with pytest.raises(DatabaseDown):
                writer.write(adding("given up"))
        disk.go_on.set()
    writer.write(adding("later"))
    assert stored() == {"stuck", "later"}
