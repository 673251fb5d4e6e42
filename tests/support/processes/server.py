import os
import re
import resource
import sqlite3
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from tests.support.processes.freezing import Freezable
from tests.support.waiting import wait_until

ROOT = Path(__file__).resolve().parents[3]
MANAGE = (sys.executable, str(ROOT / "manage.py"))


def manage_after(script):
    """Our command, in a process that runs this Python first."""
    start = f"import sys; sys.path.insert(0, {str(ROOT)!r})"
    return sys.executable, "-c", f"{start}\n{script}\nfrom piggame.project import cli; cli.main()"


def clean_environment(**settings):
    """This process's environment, with only the given settings of ours."""
    ours = ("PIG_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "PORT")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {name: str(value) for name, value in settings.items()}


@contextmanager
def together(*servers):
    """Starts the servers all at once."""
    with ExitStack() as running:
        with ThreadPoolExecutor() as threads:
            starts = [threads.submit(running.enter_context, server) for server in servers]
        yield [start.result() for start in starts]


class Server(Freezable):
    """A real `serve` process on a free port, which it keeps across restarts."""

    def __init__(self, data_dir, *arguments, command=MANAGE, **settings):
        self.data_dir = Path(data_dir)
        self.command = [*command, "serve", *arguments]
        self.environment = clean_environment(PIG_DATA_DIR=data_dir, **settings)
        self.port = 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self.data_dir.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=self.data_dir, suffix=".log", delete=False) as log:
            self._log_file = Path(log.name)
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                cwd=self.data_dir,
                env=self.environment,
                stdout=log,
                stderr=log,
            )
        try:
            self.port = wait_until(self._announced_port, "the server to start", seconds=60)
        except TimeoutError:
            self.kill()
            raise
        return self

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(15)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def fill_disk(self):
        """On Linux, fails every write of this process to a file, by a file-size limit of 0."""
        self._limit_files(0)

    def free_disk(self):
        self._limit_files(resource.getrlimit(resource.RLIMIT_FSIZE)[0])

    def _limit_files(self, size):
        hard = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (size, hard))

    @property
    def output(self):
        """What the process has printed since it last started."""
        return self._log_file.read_text()

    def sql(self, statement, *parameters):
        """Runs a statement on the embedded database, to set up what would take long to play."""
        path = self.data_dir / "pig.sqlite3"
        with closing(sqlite3.connect(path, timeout=10)) as database, database:
            return database.execute(statement, parameters).fetchall()

    def _announced_port(self):
        assert self.process.poll() is None, f"The server stopped:\n{self.output}"
        found = re.search(r"Pig is at http://\S+:(\d+)/", self.output)
        return found and int(found[1])
