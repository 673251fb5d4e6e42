"""The cost of Your record as it grows, from a real server."""

import subprocess
from statistics import median

import httpx
import psutil

from tests.load.bench import contenders
from tests.support.processes.server import MANAGE, ROOT, Server

RESULTS = (100, 10_000)
_ROUNDS = 5
_PAGES = 50


def cpu_ms() -> list[float]:
    """The server's time for a page, with each number of results."""
    with contenders.server() as worker:
        cookies = [_seed(worker, count) for count in RESULTS]
        # In turns, so that a slow spell of the machine falls on both.
        rounds = [[_cpu_ms(worker, cookie) for cookie in cookies] for _ in range(_ROUNDS)]
    return [median(costs) for costs in zip(*rounds, strict=True)]


def _seed(worker: Server, count: int) -> str:
    program = f"from tests.load.bench import record_seeds; record_seeds.results({count})"
    command = [*MANAGE, "shell", "--no-imports", "--command", program]
    return subprocess.check_output(command, cwd=ROOT, env=worker.environment, text=True).strip()


def _cpu_ms(worker: Server, cookie: str) -> float:
    process = psutil.Process(worker.process.pid)
    with httpx.Client(base_url=worker.url, headers={"Cookie": cookie}, trust_env=False) as client:
        before = sum(process.cpu_times()[:2])
        for _ in range(_PAGES):
            assert "data-without-luck" in client.get("/record/").raise_for_status().text
        return 1000 * (sum(process.cpu_times()[:2]) - before) / _PAGES
