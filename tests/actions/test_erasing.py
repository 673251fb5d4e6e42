import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.db import OperationalError, connection

from piggame.actions import writer
from piggame.actions.commits import Job, outcomes_of
from piggame.project.models import Probe

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="It is about SQLite's log."),
]

SECRET = b"Quixotica"


def test_erasing_waits_for_no_backup_and_the_log_is_emptied_after_it():
    database = Path(connection.settings_dict["NAME"])

    def is_readable():
        return any(
            SECRET in file.read_bytes() for file in database.parent.glob(f"{database.name}*")
        )

    def erase(batch):
        batch.has_erased = True
        Probe.objects.all().delete()

    def wait_for_locks(milliseconds):
        with connection.cursor() as cursor:
            [before] = cursor.execute("PRAGMA busy_timeout").fetchone()
            cursor.execute(f"PRAGMA busy_timeout = {milliseconds}")
        return before

    Probe.objects.create(pk=1, ballast=SECRET)
    usual = writer.write(lambda _: wait_for_locks(60_000))  # far longer than a job is given
    with closing(sqlite3.connect(database)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM project_probe").fetchall()
        writer.write(erase)
        assert is_readable()

    assert writer.write(lambda _: wait_for_locks(usual)) == 60_000
    assert not is_readable()


def test_a_commit_counts_though_the_log_cannot_be_emptied_after_it():
    def fail_to_empty(execute, sql, *rest):
        if "wal_checkpoint" in sql:
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    def erase(batch):
        batch.has_erased = True
        return "erased"

    with connection.execute_wrapper(fail_to_empty):
        assert outcomes_of([Job(erase, [])]) == ["erased"]
