"""The servers that are measured. Each starts empty, in a directory that is thrown away."""

import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.load import stacks
from tests.load.bench.driver import LOAD, Contender
from tests.support.processes.server import MANAGE, ROOT, Server
from tests.support.processes.services import free_port
from tests.support.waiting import wait_until


@contextmanager
def server() -> Iterator[Server]:
    with TemporaryDirectory() as directory, stacks.embedded(Path(directory)) as running:
        yield running


def site(*workers: Server, name: str = "ours", table: str = "room") -> Contender:
    processes = [psutil.Process(worker.process.pid) for worker in workers]
    return Contender(name, table, [worker.url for worker in workers], processes)


def seed(worker: Server, call: str) -> str:
    """Calls a function of `seeds` on this worker's database, and returns what it printed."""
    program = f"from tests.load.bench import seeds; seeds.{call}"
    command = [*MANAGE, "shell", "--no-imports", "--command", program]
    return subprocess.check_output(command, cwd=ROOT, env=worker.environment, text=True)


@contextmanager
def ours() -> Iterator[Contender]:
    with server() as worker:
        yield site(worker)


@contextmanager
def server_without(shortcut: str) -> Iterator[Server]:
    with TemporaryDirectory() as directory:
        worker = stacks.embedded(Path(directory))
        worker.command = [sys.executable, "-m", "tests.load.bench.shortcuts", shortcut, "serve"]
        worker.environment["PYTHONPATH"] = str(ROOT)
        with worker:
            yield worker


@contextmanager
def peer() -> Iterator[Contender]:
    port = free_port()
    with TemporaryDirectory() as directory:
        command = ["node", str(LOAD / "peer" / "server.js"), str(port), directory]
        yield from _listening("peer", command, port)


@contextmanager
def relay() -> Iterator[Contender]:
    port = free_port()
    options = ["--bind", "127.0.0.1", "--port", str(port), "--verbosity", "0"]
    command = [sys.executable, "-m", "daphne", *options, "tests.load.bench.relay:application"]
    yield from _listening("relay", command, port)


def _listening(name: str, command: list[str], port: int) -> Iterator[Contender]:
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: _answers(port), f"the {name} to start")
            yield Contender(name, name, [f"http://127.0.0.1:{port}"], [psutil.Process(process.pid)])
        finally:
            process.kill()


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
