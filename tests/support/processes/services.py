"""Real PostgreSQL and Redis servers on loopback, whose data is thrown away."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import psycopg
import redis

from tests.support.processes.freezing import Freezable
from tests.support.processes.programs import require_program
from tests.support.waiting import wait_until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def postgres_program(name):
    # Debian keeps the server's programs outside PATH, in a folder for each version.
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest_first = sorted(debian, key=lambda path: float(path.parts[-3]), reverse=True)
    initdb = require_program(
        ["initdb", *map(str, newest_first)], "apt install postgresql, or brew install postgresql"
    )
    return str(Path(initdb).resolve().with_name(name))


def _accepts_connections(url):
    try:
        with psycopg.connect(url, connect_timeout=5):
            return True
    except psycopg.OperationalError:
        return False


class Service(Freezable):
    """A server process that logs into `directory`, and keeps its port across restarts."""

    stop_signal = signal.SIGTERM

    def __init__(self, directory):
        self.directory = Path(directory)
        self.directory.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.process = None
        self._log_file = self.directory / f"{type(self).__name__.lower()}.log"

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with self._log_file.open("a") as log:
            self.process = self._launch(stdout=log, stderr=log)
        wait_until(self._has_started, f"{type(self).__name__} to start", seconds=60)
        return self

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(30)

    @property
    def output(self):
        return self._log_file.read_text()

    def _has_started(self):
        assert self.process.poll() is None, f"{type(self).__name__} stopped:\n{self.output}"
        return self._answers()

    def _launch(self, **streams):
        raise NotImplementedError

    def _answers(self):
        raise NotImplementedError


class Postgres(Service):
    """Keeps its data across restarts, until the `with` block ends."""

    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.

    def __init__(self, directory):
        self._initdb, self._postgres = postgres_program("initdb"), postgres_program("postgres")
        super().__init__(directory)
        self._cluster = None
        self._account = {}

    def __exit__(self, *_):
        super().__exit__()
        if self._cluster:
            shutil.rmtree(self._cluster)
            self._cluster = None

    @property
    def url(self):
        return self.url_of("postgres")

    def url_of(self, database):
        return f"postgres://pig@127.0.0.1:{self.port}/{database}"

    def create_database(self, name):
        """Returns the URL of a new, empty database."""
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{name}"')
        return self.url_of(name)

    def _launch(self, **streams):
        if not self._cluster:
            self._create_cluster(**streams)
        options = ["-D", self._cluster, "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return subprocess.Popen(
            [self._postgres, *options], cwd=self._cluster, **self._account, **streams
        )

    def _create_cluster(self, **streams):
        # PostgreSQL refuses to run as root, and another account may not reach `directory`.
        self._cluster = tempfile.mkdtemp(prefix="pig-postgres-")
        if os.geteuid() == 0:
            shutil.chown(self._cluster, "nobody")
            self._account = {"user": "nobody"}
        options = ["--username=pig", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [self._initdb, *options, self._cluster],
            check=True,
            cwd=self._cluster,
            **self._account,
            **streams,
        )

    def _answers(self):
        return _accepts_connections(self.url)


class PgBouncer(Service):
    """Pools by transaction, over so few connections that its clients must share them."""

    def __init__(self, directory, postgres, database):
        self._program = require_program(
            ["pgbouncer", "/usr/sbin/pgbouncer"], "apt install pgbouncer, or brew install pgbouncer"
        )
        super().__init__(directory)
        self._target = f"host=127.0.0.1 port={postgres.port} dbname={database} user=pig"

    @property
    def url(self):
        return f"postgres://pig@127.0.0.1:{self.port}/pig"

    def _launch(self, **streams):
        config = self.directory / "pgbouncer.ini"
        config.write_text(
            f"[databases]\npig = {self._target}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            f"listen_port = {self.port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\n"
        )
        account = ["--user", "nobody"] if os.geteuid() == 0 else []  # it refuses to run as root
        return subprocess.Popen([self._program, *account, config], **streams)

    def _answers(self):
        return _accepts_connections(self.url)


class Redis(Service):
    """Stores nothing, as in production."""

    def __init__(self, directory):
        self._program = require_program(
            ["redis-server"], "apt install redis-server, or brew install redis"
        )
        super().__init__(directory)

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def _launch(self, **streams):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        return subprocess.Popen([self._program, *options], cwd=self.directory, **streams)

    def _answers(self):
        try:
            with closing(redis.Redis.from_url(self.url, retry=None)) as client:
                return client.ping()
        except redis.ConnectionError:
            return False
