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
    plans = {key: odds.plan(opponent, target) for key, opponent in OPPONENTS.items()}
    for holds_at in range(LOWEST_THRESHOLD, target + 1):
        ours = odds.plan(HoldAt(holds_at), target)
        for key, theirs in plans.items():
            yield [key, str(holds_at), *(f"{chance:.10f}" for chance in odds.duel(ours, theirs))]


def _read(name: str) -> str:
    return (TABLES / name).read_text(encoding="ascii")


def _write(name: str, text: str) -> None:
    (TABLES / name).write_text(text + "\n", encoding="ascii", newline="\n")
