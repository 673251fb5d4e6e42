"""Dot plots of games' final scores, on one scale. Places are percentages from the top left."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from rooms.core.state import Finished
from rooms.group.display.bars import round_step
from rooms.group.state import Played

_COLUMNS = 50  # scores that fall in the same one are piled up
_ROOM_FOR = 8  # dots in a pile. A taller one is squeezed, and says how many it has.
_MOST_TICKS = 8
_LEAST_SPAN = 10


class Pile(NamedTuple):
    dots: list[tuple[float, float]]  # from the bottom up
    is_squeezed: bool


class Row(NamedTuple):
    number: int
    rounds: int
    counts: dict[int, int]  # of players, by score
    median: float
    piles: list[Pile]


class Dots:
    def __init__(self, games: Sequence[Finished]) -> None:
        positions = {game.number: Played.of(game).position for game in games}
        scores = {n: sorted(each.scores(each.seats).values()) for n, each in positions.items()}
        highest = max(_LEAST_SPAN, *(each[-1] for each in scores.values()))
        step = round_step(highest, _MOST_TICKS)
        self.ticks = range(0, highest + step, step)
        self.rows = [
            Row(n, len(positions[n].rounds), Counter(each), median(each), self._piles(each))
            for n, each in sorted(scores.items())
        ]

    def x(self, score: float) -> float:
        return round(100 * score / self.ticks[-1], 2)

    def _piles(self, scores: list[int]) -> list[Pile]:
        columns = defaultdict(list)
        for score in scores:
            columns[score * _COLUMNS // self.ticks[-1]].append(score)
        return [self._pile(each) for each in columns.values()]

    def _pile(self, scores: list[int]) -> Pile:
        rise = 100 / max(len(scores), _ROOM_FOR)
        dots = [(self.x(each), round(100 - rise * (n + 0.5), 2)) for n, each in enumerate(scores)]
        return Pile(dots, len(scores) > _ROOM_FOR)
