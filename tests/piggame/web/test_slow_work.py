import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from django.urls import reverse
from django.utils import translation

from piggame.display.refusals import explain
from piggame.web import slow_work
from tests.support.waiting import wait_until


@pytest.fixture(scope="module")
def real():
    started = []

    def start():
        started.append(slow_work.start_process())
        return started[-1]

    yield slow_work.Queue(start)
    for executor in started:
        executor.shutdown()


def test_work_is_done_by_a_humbler_process_that_has_django_and_our_language(real):
    assert real.run(os.getpid) != os.getpid()
    assert real.run(os.nice, 0) > os.nice(0)
    assert real.run(reverse, "guide:strategy") == "/strategy/"
    with translation.override("de"):
        assert real.run(translation.get_language) == "de"


def test_what_the_work_raises_reaches_its_caller(real):
    with pytest.raises(ValueError, match="invalid literal"):
        real.run(int, "pig")


def test_forty_at_once_are_all_served(real):
    with ThreadPoolExecutor(40) as pupils:
        assert list(pupils.map(lambda n: real.run(abs, -n), range(40))) == list(range(40))


def test_a_process_that_is_killed_is_replaced_and_nobody_is_refused(real):
    killed = real.run(os.getpid)
    psutil.Process(killed).kill()
    assert real.run(os.getpid) != killed


def test_a_full_queue_refuses_at_once_in_words_and_later_has_room_again():
    begun, may_end = threading.Event(), threading.Event()

    def work():
        begun.set()
        may_end.wait()

    with ThreadPoolExecutor(2) as threads:
        queue = slow_work.Queue(lambda: threads, places=1)
        first = threads.submit(queue.run, work)
        begun.wait()
        with pytest.raises(slow_work.Busy) as refused:
            queue.run(abs, -1)
        may_end.set()
        first.result()
        assert queue.run(abs, -1) == 1
    assert "try again" in explain(refused.value).lower()


_SERVER = """
import os, sys, django
django.setup()
from piggame.web import slow_work
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
print(slow_work.run(os.getpid), flush=True)
sys.stdin.read()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux confines the server to a core")
def test_the_process_may_use_every_core_and_ends_with_a_server_that_is_killed():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", _SERVER], **pipes) as server:
        worker = psutil.Process(int(server.stdout.readline()))
        cores = set(worker.cpu_affinity())
        server.kill()
    wait_until(lambda: _has_ended(worker), "the process to end")
    assert cores == os.sched_getaffinity(0)


def _has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
