"""Fits the serving process to thousands of sockets and a few busy threads."""

import gc
import os
import sys
from contextlib import suppress

from django.conf import settings


def tune_process() -> None:
    allow_many_sockets()
    # Thousands of open sockets make full collections slow, so have fewer of them.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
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

    Kept for speed alone: `make bench ARGS=ways` measures the gain.
    """
    if sys.platform == "linux":
        with suppress(OSError):
            cores = sorted(os.sched_getaffinity(0))
            os.sched_setaffinity(0, {cores[os.getpid() % len(cores)]})
            # A thread that wakes now waits until the running one is done, and does not cut in.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
