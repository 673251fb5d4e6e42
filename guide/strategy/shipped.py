"""The figures that take seconds to work out, so they ship as tables.

`manage.py tabulate` rewrites them. Run it after changing an opponent.
"""

import csv
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from piggame.engine import odds
from piggame.engine.opponents import OPPONENTS, HoldAt, Opponent
from piggame.engine.rules import SCORING_FACES
from piggame.engine.switches import switches

TABLES = Path(__file__).with_name("tables")
LOWEST_THRESHOLD = min(SCORING_FACES)


def duel(holds_at: int, opponent: Opponent, target: int) -> odds.Duel:
    """The chance of "hold at N". Any N past the target plays the same: it holds to win."""
    return _duels(target)[opponent.key, min(holds_at, target)]


def switch_table(target: int) -> list[list[tuple[int, ...]]]:
    """The engine's `switches`, at [own][opponent]."""
    rows = _read(f"switches-{target}.csv")
    return [[tuple(map(int, cell.split())) for cell in row] for row in rows]


def rewrite(target: int) -> None:
    _write(f"duels-{target}.csv", _fresh_duels(target))
    _write(f"switches-{target}.csv", _fresh_switches(target))


@cache
def _duels(target: int) -> dict[tuple[str, int], odds.Duel]:
    return {
        (key, int(holds_at)): odds.Duel(float(starting), float(second))
        for key, holds_at, starting, second in _read(f"duels-{target}.csv")
    }


def _fresh_duels(target: int) -> Iterator[list[str]]:
    plans = {key: odds.plan(opponent, target) for key, opponent in OPPONENTS.items()}
    for holds_at in range(LOWEST_THRESHOLD, target + 1):
        ours = odds.plan(HoldAt(holds_at), target)
        for key, theirs in plans.items():
            yield [key, str(holds_at), *(f"{chance:.10f}" for chance in odds.duel(ours, theirs))]


def _fresh_switches(target: int) -> Iterator[list[str]]:
    for own in range(target):
        yield [" ".join(map(str, switches(own, opponent, target))) for opponent in range(target)]


def _read(name: str) -> Iterator[list[str]]:
    return csv.reader((TABLES / name).read_text(encoding="ascii").splitlines())


def _write(name: str, rows: Iterable[list[str]]) -> None:
    lines = [",".join(row) + "\n" for row in rows]
    (TABLES / name).write_text("".join(lines), encoding="ascii", newline="\n")
