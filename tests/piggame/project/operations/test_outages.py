"""A database that cannot save a move. The drill holds the same faults to the clock."""

import asyncio
import sqlite3
import sys
from contextlib import closing, contextmanager

import psycopg
import pytest
from django.db import connection, transaction

from piggame.display.refusals import explain
from piggame.project.models import Probe
from piggame.web.database import FAILURES
from piggame.web.refusals import DatabaseDown
from tests.load.client import Refused
from tests.piggame.project.steps import WELL, health, shown, start_rolling
from tests.support.waiting import wait_until


@pytest.fixture
def play_through(visit, open_tab):
    async def play_through(server, outage):
        """One press is sent both ways in the outage, and again after it, and plays once."""
        game = await start_rolling(visit(server), visit(server))
        before, mover = game.board, game.players[game.board.to_move]
        tab, start = await open_tab(mover), len(server.output)

        with outage:
            await tab.move(before, "roll")
            *answers, report = await asyncio.gather(
                mover.move(before, "roll"),
                shown(tab, before.revision + 1_000),
                asyncio.to_thread(health, server),
                return_exceptions=True,
            )

        assert [(type(each), str(each)) for each in answers] == [
            (Refused, explain(DatabaseDown()))
        ] * 2
        assert report == (503, WELL[1] | {"database": "down"})
        assert health(server) == WELL
        after = await mover.move(before, "roll")
        assert after.at == before.at + 1
        assert (await shown(tab, after.revision)).notation == after.notation
        assert "Traceback" not in server.output[start:]
        assert "django.request" not in server.output[start:]  # a line for each room would flood

    return play_through


async def test_postgresql_is_frozen(fragile, play_through):
    await play_through(fragile.worker, fragile.database.frozen())


async def test_another_process_holds_the_write_lock_of_sqlite(site, play_through):
    @contextmanager
    def locked():
        with closing(sqlite3.connect(site.data_dir / "pig.sqlite3", timeout=30)) as database:
            database.execute("BEGIN IMMEDIATE")
            yield

    await play_through(site, locked())


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process.")
async def test_the_disk_is_full(embedded, play_through):
    @contextmanager
    def full():
        embedded.second.fill_disk()
        try:
            yield
        finally:
            embedded.second.free_disk()

    await play_through(embedded.second, full())

    assert embedded.sql("PRAGMA integrity_check") == [("ok",)]


async def test_nobody_meets_an_error_once_postgresql_has_restarted(fragile, visit, open_tab):
    game = await start_rolling(visit(fragile.worker), visit(fragile.worker))
    before, mover = game.board, game.players[game.board.to_move]
    tab = await open_tab(mover)
    with psycopg.connect(fragile.database.url, autocommit=True) as database:
        clients = "SELECT FROM pg_stat_activity WHERE backend_type = 'client backend'"
        with psycopg.connect(fragile.database.url) as holder:
            holder.execute("LOCK rooms_room")  # so that each poll needs a connection of its own
            polls = asyncio.gather(*(mover.poll() for _ in range(16)), return_exceptions=True)
            await asyncio.to_thread(
                wait_until, lambda: database.execute(clients).rowcount >= 8, "the pool to grow"
            )
        await polls

    fragile.database.stop()
    fragile.database.start()

    assert (await mover.poll()).at == before.at
    await tab.move(before, "roll")
    assert (await shown(tab, before.revision + 1)).at == before.at + 1


@pytest.mark.stack
@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has no server to step in.")
def test_a_worker_that_hangs_in_a_transaction_loses_its_locks(transactional_db, settings):
    settings.PIG_DATABASE_DEADLINES = True
    Probe.objects.create(pk=1, ballast=b"before")

    def hang_with_a_lock():
        with transaction.atomic(), psycopg.connect(**connection.get_connection_params()) as other:
            Probe.objects.update(ballast=b"hung")
            other.execute("SET LOCAL lock_timeout = '30s'")
            other.execute("SELECT FROM project_probe FOR UPDATE")

    with pytest.raises(FAILURES, match=r"idle-in-transaction|closed"):
        hang_with_a_lock()

    assert bytes(Probe.objects.get().ballast) == b"before"
