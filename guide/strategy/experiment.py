"""Turns that are really played, beside the exact chances that they settle on."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from piggame.engine import trials

SIZES = (10, 100, 10_000)
SEEDS = 1_000_000
_CHECKPOINTS = (10, 100, 1000, 10_000)


class PlayedTurn(NamedTuple):
    rolls: tuple[int, ...]
    points: int


class Checkpoint(NamedTuple):
    turns: int
    empty_share: float
    mean: float


@dataclass(frozen=True)
class Experiment:
    """A longer one with the same seed begins with the turns of a shorter."""

    counts: Counter[int]  # of the turns that banked each number of points
    checkpoints: list[Checkpoint]
    played: list[PlayedTurn]  # only where they are few enough to show

    @property
    def turns(self) -> int:
        return self.counts.total()

    def share(self, points: int) -> float:
        return self.counts[points] / self.turns


def experiment(holds_at: int, turns: int, seed: int) -> Experiment:
    runs = trials.runs(seed, turns)
    points = [trials.banked(run, holds_at) for run in runs]
    shown = zip(runs, points, strict=True) if turns == min(SIZES) else ()
    return Experiment(
        counts=Counter(points),
        checkpoints=[_checkpoint(points[:first]) for first in _CHECKPOINTS if first <= turns],
        played=[PlayedTurn(trials.rolled(run, holds_at), banked) for run, banked in shown],
    )


def _checkpoint(points: list[int]) -> Checkpoint:
    return Checkpoint(len(points), points.count(0) / len(points), sum(points) / len(points))
