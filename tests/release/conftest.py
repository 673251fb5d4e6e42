"""Today's `serve`, started once on each database that a release left behind."""

import shutil
import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest

from tests.release import stored
from tests.release.browser import Browser
from tests.support.processes.server import Server
from tests.support.processes.services import Postgres


class Upgraded(Server):
    def visit(self, cookies=None):
        return Browser(self.url, cookies)

    def seats(self, scene):
        return {seat: self.visit(cookies) for seat, cookies in scene["seats"].items()}

    def target_at(self, browser):
        """The stored target of the game that this browser is looking at."""
        game = browser.page.find(id="board")["data-move"].partition(":")[0]
        return self.sql(f"SELECT target FROM piggame_game WHERE id = '{game}'")[0][0]


class UpgradedOnPostgres(Upgraded):
    def sql(self, statement):
        with psycopg.connect(self.environment["DATABASE_URL"]) as database:
            return database.execute(statement).fetchall()


@contextmanager
def upgraded_on_sqlite(released, data_dir, **settings):
    shutil.copyfile(released.key, data_dir / "secret-key")
    with closing(sqlite3.connect(data_dir / "pig.sqlite3")) as database:
        released.load_sqlite(database)
    with Upgraded(data_dir, "--host", "127.0.0.1", **stored.SETTINGS, **settings) as server:
        yield server


@contextmanager
def upgraded_on_postgres(released, data_dir):
    settings = {"PIG_SECRET_KEY": released.key.read_text(), "PIG_LOG_REQUESTS": "false"}
    with Postgres(data_dir / "postgres") as postgres:
        with psycopg.connect(postgres.url) as database:
            released.load_postgres(database)
        settings |= stored.SETTINGS | {"DATABASE_URL": postgres.url}
        with UpgradedOnPostgres(data_dir, **settings) as server:
            yield server


def with_its_news(server):
    """News soon fades, so it is read now and not when its test's turn comes."""
    news = stored.FIRST.pinned("scenes")["news"]
    server.news = {kind: server.visit().open(each["path"]) for kind, each in news.items()}
    return server


@pytest.fixture(scope="session")
def empty_dir(prepared, tmp_path_factory):
    return lambda: prepared(tmp_path_factory.mktemp("released"), database=False)


@pytest.fixture(scope="session")
def on_sqlite(empty_dir):
    with upgraded_on_sqlite(stored.FIRST, empty_dir(), PIG_IDLE_SECONDS=1) as server:
        yield with_its_news(server)


@pytest.fixture(scope="session")
def on_postgres(empty_dir):
    with upgraded_on_postgres(stored.FIRST, empty_dir()) as server:
        yield with_its_news(server)


@pytest.fixture(params=["on_sqlite", "on_postgres"])
def site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session", params=[upgraded_on_sqlite, upgraded_on_postgres])
def second_site(request, empty_dir):
    with request.param(stored.SECOND, empty_dir()) as server:
        yield server
