"""The figures that take seconds to work out, so they ship as tables.

`manage.py tabulate` rewrites them. Run it after changing an opponent.
"""

import csv
import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from guide.strategy.outlines import Cell, Outlines, trace
from piggame.engine import odds
from piggame.engine.opponents import OPPONENTS, HoldAt, Opponent
from piggame.engine.rules import SCORING_FACES

TABLES = Path(__file__).with_name("tables")
LOWEST_THRESHOLD = min(SCORING_FACES)


def duel(holds_at: int, opponent: Opponent, target: int) -> odds.Duel:
    """The chance of "hold at N". Any N past the target plays the same: it holds to win."""
    return _duels(target)[opponent.key, min(holds_at, target)]


@cache
def outlines(target: int) -> Outlines:
    bands, rolls_again, samples = json.loads(_read(f"map-{target}.json"))
    return Outlines(bands, rolls_again, [[Cell(*cell) for cell in row] for row in samples])


def rewrite(target: int) -> None:
    _write(f"duels-{target}.csv", "\n".join(",".join(row) for row in _fresh_duels(target)))
    _write(f"map-{target}.json", json.dumps(trace(target)))


@cache
def _duels(target: int) -> dict[tuple[str, int], odds.Duel]:
    rows = csv.reader(_read(f"duels-{target}.csv").splitlines())
    return {
        (key, int(holds_at)): odds.Duel(float(starting), float(second))
        for key, holds_at, starting, second in rows
    }


def _fresh_duels(target: int) -> Iterator[list[str]]:
    from piggame.engine.duels import duels  # here, so that the server never loads NumPy
    from piggame.engine.plans import plan

    thresholds = range(LOWEST_THRESHOLD, target + 1)
    ours = [plan(HoldAt(holds_at), target) for holds_at in thresholds]
    theirs = [plan(opponent, target) for opponent in OPPONENTS.values()]
    for holds_at, row in zip(thresholds, duels(ours, theirs), strict=True):
        for key, chances in zip(OPPONENTS, row, strict=True):
            yield [key, str(holds_at), *(f"{chance:.10f}" for chance in chances)]


def _read(name: str) -> str:
    return (TABLES / name).read_text(encoding="ascii")


def _write(name: str, text: str) -> None:
    (TABLES / name).write_text(text + "\n", encoding="ascii", newline="\n")
