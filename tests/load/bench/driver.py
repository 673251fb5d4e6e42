"""Runs the load client. It is written for Node, where it costs a fraction of what it measures."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import psutil

LOAD = Path(__file__).resolve().parents[1]
WARM_UP_SECONDS = 3


@dataclass(frozen=True)
class Contender:
    name: str
    table: str  # how the load client plays on it: see driver/measure.js
    urls: Sequence[str]
    processes: Sequence[psutil.Process]
    watchers: int = 0  # at each table

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)

    def resident_bytes(self) -> int:
        return sum(process.memory_info().rss for process in self.processes)


@dataclass(frozen=True)
class Run:
    moves: int
    seconds: float
    p50_ms: float
    p99_ms: float
    tables_served: int
    client_cpu_seconds: float
    server_cpu_seconds: float

    @property
    def per_second(self) -> float:
        return self.moves / self.seconds

    @property
    def cpu_ms(self) -> float:
        """The server's processor time for one move, with its share of all else the server did."""
        return 1000 * self.server_cpu_seconds / self.moves

    def __str__(self) -> str:
        return (
            f"{self.per_second:6,.0f}/s  p50 {self.p50_ms:6.2f} ms  p99 {self.p99_ms:6.1f} ms  "
            f"CPU {self.cpu_ms:.2f} ms each  client {self.client_cpu_seconds / self.seconds:.0%}"
        )


def install() -> str:
    """Fetches the peer and the client's packages, and returns Node's version."""
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit("The benchmark's peer and load client need Node 20 or later, with npm.")
    if subprocess.run(["npm", "ls"], cwd=LOAD, capture_output=True).returncode:
        quietly = ["--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run(["npm", "install", "--ignore-scripts", *quietly], cwd=LOAD, check=True)
    return subprocess.check_output(["node", "--version"], text=True).strip()


def measure(
    contender: Contender,
    tables: int,
    seconds: float,
    think_ms: int = 0,
    warm_up_seconds: float = WARM_UP_SECONDS,
) -> Run:
    plan = {
        "table": contender.table,
        "urls": contender.urls,
        "watchers": contender.watchers,
        "tables": tables,
        "seconds": seconds,
        "think_ms": think_ms,
        "warm_up_seconds": warm_up_seconds,
    }
    with _script("measure.js", json.dumps(plan)) as output:
        _next_line(output)
        cpu_before = contender.cpu_seconds()
        result = json.loads(_next_line(output))
        run = Run(**result, server_cpu_seconds=contender.cpu_seconds() - cpu_before)
    print(f"  {contender.name:<16}{run}", flush=True)
    return run


@contextmanager
def idle_pages(url: str, seats_json: str) -> Iterator[None]:
    with _script("idle.js", url, given=seats_json) as output:
        _next_line(output)
        yield


@contextmanager
def _script(name: str, *arguments: str, given: str = "") -> Iterator[IO[str]]:
    command = ["node", str(LOAD / "driver" / name), *arguments]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:
        assert node.stdin
        assert node.stdout
        try:
            with node.stdin:
                node.stdin.write(given)
            yield node.stdout
            if node.poll():
                sys.exit(f"The load client failed in {name}.")
        finally:
            node.kill()


def _next_line(output: IO[str]) -> str:
    return output.readline() or sys.exit("The load client failed.")
