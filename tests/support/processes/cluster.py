from contextlib import ExitStack, closing

import psycopg

from tests.support.processes.server import Server, together

NO_RATE_LIMITS = dict.fromkeys(
    ["PIG_MAX_ACTIONS", "PIG_MAX_MOVES", "PIG_MAX_NEW_GAMES", "PIG_MAX_WATCHERS"], 1_000_000
)


class Cluster:
    """Two workers that serve one site."""

    def __init__(self, data_dir, *arguments, **settings):
        self.data_dir = data_dir
        self.arguments = arguments
        self.settings = NO_RATE_LIMITS | settings
        self.first, self.second = self.new_worker(), self.new_worker()

    def __enter__(self):
        self._started = ExitStack()
        self._started.enter_context(together(self.first, self.second))
        return self

    def __exit__(self, *_):
        self._started.close()

    def new_worker(self):
        return Server(self.data_dir, *self.arguments, **self.settings)

    def sql(self, statement, *parameters):
        """Runs a statement that returns rows, on either database. Times are text, in UTC."""
        if "DATABASE_URL" not in self.settings:
            return self.first.sql(statement, *parameters)
        url = self.settings["DATABASE_URL"]
        with closing(psycopg.connect(url, options="-c timezone=UTC", autocommit=True)) as database:
            return database.execute(statement.replace("?", "%s"), parameters).fetchall()
