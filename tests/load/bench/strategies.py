"""Times the design page from a real server, and a class's contest in this process."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from statistics import median

import httpx

from piggame.engine.contest import contest, showdown
from piggame.engine.opponents import Design
from piggame.engine.rules import TARGETS
from tests.load.bench import contenders

_PUPILS = 40
_MOST_PAGE_MS = 300
_MOST_CONTEST_SECONDS = 5


def strategies(bench) -> None:
    """one strategy scored, forty at once, and a contest of forty"""
    with (
        contenders.server() as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):

        def page_ms(design: Design, target: int = max(TARGETS)) -> float:
            answer = client.get("/strategy/design/", params={**asdict(design), "target": target})
            return 1000 * answer.raise_for_status().elapsed.total_seconds()

        bench.add("First design after a start, in ms", f"{page_ms(Design(10)):.0f}")
        for target in TARGETS:
            times = [page_ms(design, target) for design in _different_designs(seed=0)]
            measured = f"p50 {median(times):.0f}; slowest {max(times):.0f}"
            met = max(times) <= _MOST_PAGE_MS
            bench.add(f"A design to {target}, in ms", measured, f"at most {_MOST_PAGE_MS}", met)
        with ThreadPoolExecutor(_PUPILS) as pupils:
            last = max(pupils.map(page_ms, _different_designs(seed=1)))
        bench.add("The last of 40 designs at once, in s", f"{last / 1000:.1f}")

    entries = _different_designs(seed=2)
    began = time.perf_counter()
    first, second, *_ = contest(entries).standings
    showdown(entries[first.entry], entries[second.entry], seed=0)
    seconds = time.perf_counter() - began
    needed, met = f"at most {_MOST_CONTEST_SECONDS}", seconds <= _MOST_CONTEST_SECONDS
    bench.add("A contest of 40 and its final, in s", f"{seconds:.1f}", needed, met)


def _different_designs(seed: int) -> list[Design]:
    """Each has its own total to hold at, and each other part is on in about half of them."""
    pick = random.Random(seed)

    def sometimes(low: int, high: int) -> int:
        return pick.choice([0, pick.randint(low, high)])

    return [
        Design(hold_at, sometimes(2, 10), sometimes(1, 15), sometimes(50, 95))
        for hold_at in range(5, 5 + _PUPILS)
    ]
