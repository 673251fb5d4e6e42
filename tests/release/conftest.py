"""Today's `serve`, started once on each database that the release left behind."""

import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.release import stored
from tests.release.browser import Browser
from tests.support.processes.server import Server
from tests.support.processes.services import Postgres

KEY = stored.PINNED / "throwaway-key.txt"


class Upgraded(Server):
    def __enter__(self):
        self.start()
        try:
            # News soon fades, so it is read now and not when its test's turn comes.
            news = stored.pinned("scenes")["news"]
            self.news = {kind: self.visit().open(each["path"]) for kind, each in news.items()}
        except BaseException:
            self.stop()
            raise
        return self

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


@pytest.fixture(scope="session")
def on_sqlite(prepared, tmp_path_factory):
    data_dir = prepared(tmp_path_factory.mktemp("released"), database=False)
    shutil.copyfile(KEY, data_dir / "secret-key")
    with closing(sqlite3.connect(data_dir / "pig.sqlite3")) as database:
        stored.load_sqlite(database)
    with Upgraded(data_dir, "--host", "127.0.0.1", **stored.SETTINGS) as server:
        yield server


@pytest.fixture(scope="session")
def on_postgres(prepared, tmp_path_factory):
    data_dir = prepared(tmp_path_factory.mktemp("released"), database=False)
    settings = stored.SETTINGS | {"PIG_SECRET_KEY": KEY.read_text(), "PIG_LOG_REQUESTS": "false"}
    with Postgres(data_dir / "postgres") as postgres:
        with psycopg.connect(postgres.url) as database:
            stored.load_postgres(database)
        with UpgradedOnPostgres(data_dir, DATABASE_URL=postgres.url, **settings) as server:
            yield server


@pytest.fixture(params=["on_sqlite", "on_postgres"])
def site(request):
    return request.getfixturevalue(request.param)
