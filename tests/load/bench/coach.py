"""Times the coach on one position, in this process."""

import random
import time
import tracemalloc
from collections.abc import Callable, Iterable
from statistics import quantiles
from typing import TypeVar

from piggame.engine import perfect
from piggame.engine.rules import DEFAULT_TARGET, TARGETS
from piggame.engine.situation import Situation

T = TypeVar("T")

_POSITIONS = 5000


def table_megabytes() -> float:
    """Every table, with the cache of positions full."""
    tracemalloc.start()
    for target in TARGETS:
        for situation in _situations(target):
            perfect.chances(situation)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held / 1e6


def position_ms() -> tuple[float, float]:
    return _p50_and_p99(perfect.chances, _situations(DEFAULT_TARGET))


def _situations(target: int) -> list[Situation]:
    pick = random.Random(0).randrange
    return [Situation(pick(target), pick(target), pick(30), target) for _ in range(_POSITIONS)]


def _p50_and_p99(work: Callable[[T], object], inputs: Iterable[T]) -> tuple[float, float]:
    milliseconds = []
    for each in inputs:
        began = time.perf_counter()
        work(each)
        milliseconds.append(1000 * (time.perf_counter() - began))
    cuts = quantiles(milliseconds, n=100)
    return cuts[49], cuts[98]
