"""Fits the serving process to thousands of sockets and a few busy threads."""

import gc
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings

# A collection stops everyone. Even a young one looks through every room's latest state, so they are
# rare. A full one takes half a second beside 5,000 sockets, but only it frees closed ones.
_COLLECTIONS = (20_000, 1, 6)
_SETTLED_SECONDS = 2
_ROAMING_SECONDS = 0.05


def tune_process() -> None:
    allow_many_sockets()
    gc.freeze()  # what is loaded by now stays, so no collection need look through it
    gc.set_threshold(*_COLLECTIONS)
    if settings.PIG_ONE_CORE:
        _keep_to_one_core()


def allow_many_sockets() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _keep_to_one_core() -> None:
    """Python runs one thread at a time, and passing that turn between cores is slow.

    Kept for speed alone: `make bench ARGS=shortcuts` measures the gain.
    """
    if sys.platform == "linux":
        with suppress(OSError):
            cores = sorted(os.sched_getaffinity(0))
            # A thread that wakes now waits until the running one is done, and does not cut in.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
            threading.Thread(target=_roam, args=[cores], name="roaming", daemon=True).start()


def _roam(cores: list[int]) -> None:
    """Busy processes must not all stay on the same core. So this one lets the system move it now
    and then, and settles wherever its event loop has been put."""
    while True:
        _confine_threads_to([_core_of_main_thread()])
        time.sleep(_SETTLED_SECONDS)
        _confine_threads_to(cores)
        time.sleep(_ROAMING_SECONDS)


def _core_of_main_thread() -> int:
    after_name = Path("/proc/self/stat").read_text().rpartition(")")[2]
    return int(after_name.split()[36])  # "processor" in proc_pid_stat(5)


def _confine_threads_to(cores: list[int]) -> None:
    if sys.platform == "linux":
        for thread in threading.enumerate():
            with suppress(OSError):  # it has just ended
                os.sched_setaffinity(thread.native_id or 0, cores)
