"""Runs jobs in one transaction, and says what became of each."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from django.db import connection

from piggame.actions.batch import Batch, Need, opened
from piggame.web import uptime
from piggame.web.database import FAILURES
from piggame.web.refusals import DatabaseDown, Refusal

logger = logging.getLogger(__name__)

_log_has_erased_text = threading.Event()


class Job(NamedTuple):
    work: Callable[[Batch], object]
    needs: Sequence[Need]


def outcomes_of(jobs: list[Job]) -> list[object]:
    """Each is what its job returned, or an exception."""
    try:
        return _commit(jobs)
    except FAILURES as error:
        connection.close()
        uptime.start_afresh()
        logger.error("The database failed: %s", error)
        return [DatabaseDown() for _ in jobs]
    except Exception as fault:  # one job's fault must not undo the others
        return [outcomes_of([job])[0] for job in jobs] if len(jobs) > 1 else [fault]


def _commit(jobs: list[Job]) -> list[object]:
    outcomes: list[object] = []
    with opened([need for job in jobs for need in job.needs]) as batch:
        for job in jobs:
            try:
                outcomes.append(job.work(batch))
            except Refusal as refusal:
                outcomes.append(refusal)
    batch.remember()
    if batch.has_erased:
        _log_has_erased_text.set()
    if _log_has_erased_text.is_set() and connection.vendor == "sqlite" and _empty_log():
        _log_has_erased_text.clear()
    return outcomes


def _empty_log() -> bool:
    """`secure_delete` does not reach SQLite's log. This fails while a reader, such as a backup, has
    the log open: every press would wait for it, so the next commit tries again."""
    with suppress(*FAILURES), connection.cursor() as cursor:  # the commit has been made, even so
        [patience] = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA busy_timeout = 0")
        try:
            is_busy, *_ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {patience}")
        return not is_busy
    return False
