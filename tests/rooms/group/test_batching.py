import threading
from concurrent.futures import ThreadPoolExecutor

from rooms.group.batching import Batcher

from tests.support.waiting import wait_until


def test_jobs_that_wait_share_a_turn_and_each_gets_its_own_outcome():
    batches, may_finish = [], threading.Event()

    def work(key, jobs):
        batches.append(sorted(jobs))
        assert may_finish.wait(20)
        return [ValueError(job) if job == 2 else 10 * job for job in jobs]

    batcher = Batcher(work)
    with ThreadPoolExecutor(4) as threads:
        runs = [threads.submit(batcher.run, "room", 0)]
        wait_until(lambda: batches, "the first turn")
        runs += [threads.submit(batcher.run, "room", job) for job in (1, 2, 3)]
        wait_until(lambda: len(batcher._lines["room"].waiting) == 3, "a line to form")
        may_finish.set()
    assert batches == [[0], [1, 2, 3]]
    assert [runs[job].result() for job in (0, 1, 3)] == [0, 10, 30]
    assert isinstance(runs[2].exception(), ValueError)


def test_a_turn_that_fails_tells_those_in_line_and_does_not_block_the_next():
    has_begun, may_finish = threading.Event(), threading.Event()

    def work(key, jobs):
        has_begun.set()
        assert may_finish.wait(20)
        return [1 / job for job in jobs]

    batcher = Batcher(work)
    with ThreadPoolExecutor(2) as threads:
        runs = [threads.submit(batcher.run, "room", 0)]
        assert has_begun.wait(20)
        runs.append(threads.submit(batcher.run, "room", 1))
        wait_until(lambda: batcher._lines["room"].waiting, "a line to form")
        may_finish.set()
    assert [type(run.exception()) for run in runs] == [ZeroDivisionError] * 2
    assert batcher.run("room", 2) == 0.5
