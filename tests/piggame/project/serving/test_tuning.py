import os
import sys

import pytest

from tests.support.processes.server import Server
from tests.support.waiting import wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux offers this.")


def test_keeping_to_one_core_can_be_turned_off(data_dir):
    with Server(data_dir, PIG_ONE_CORE="false") as server:
        assert os.sched_getaffinity(server.process.pid) == os.sched_getaffinity(0)


def test_the_process_settles_on_a_core_and_is_then_free_to_move(site):
    def cores():
        return os.sched_getaffinity(site.process.pid)

    assert os.sched_getscheduler(site.process.pid) == os.SCHED_BATCH
    wait_until(lambda: len(cores()) == 1, "the worker to settle")
    wait_until(lambda: cores() == os.sched_getaffinity(0), "the worker to roam", seconds=60)
