"""The pictures that a class looks at after its game."""

from collections import Counter
from functools import cache
from itertools import accumulate
from statistics import median_low
from typing import NamedTuple

from piggame.engine import group_debrief, trials
from piggame.engine.group import Round
from piggame.engine.odds import BREAK_EVEN, mean_turn
from piggame.engine.rules import BUST_FACE, FACES, SCORING_FACES
from rooms.group.display.bars import Bars
from rooms.group.state import Played

_mean_turn = cache(mean_turn)


class Throw(NamedTuple):
    face: int
    total: int
    was_rolled: bool  # or everyone had sat down, and this is what would have come
    held: int
    caught: int


class Debrief:
    holds_at = BREAK_EVEN

    def __init__(self, game: Played) -> None:
        position = game.position
        runs = group_debrief.whole_runs(game.secret, position)
        self.rounds = [throws_of(*pair) for pair in zip(position.rounds, runs, strict=True)]

        counts = group_debrief.face_counts(position)
        self.dice = sum(counts.values())
        self.one_in_six = self.dice / len(FACES)
        self.faces = Bars(FACES, counts, dict.fromkeys(FACES, self.one_in_six), [BUST_FACE])

        holds = group_debrief.holding_points(position)
        self.middle_hold = median_low(holds.elements()) if holds else None
        self.holds = Bars(_totals_up_to(max(holds, default=0)), holds)

        rules = _totals_up_to(max(sum(run[:-1]) for run in runs))
        today = {n: sum(trials.banked(run, n) for run in runs) for n in rules}
        average = {n: len(runs) * _mean_turn(n) for n in rules}
        best = [n for n in rules if today[n] == max(today.values())]
        self.best_today = BREAK_EVEN if BREAK_EVEN in best else best[-1]
        self.rules = Bars(rules, today, average, best)


def throws_of(played: Round, run: tuple[int, ...]) -> list[Throw]:
    held = Counter(roll for seat, roll in played.holds.items() if seat not in played.swept)
    return [
        Throw(
            face=face,
            total=0 if face == BUST_FACE else total,
            was_rolled=roll <= len(played.rolls),
            held=held[roll],
            caught=len(played.caught) if face == BUST_FACE else 0,
        )
        for roll, (face, total) in enumerate(zip(run, accumulate(run), strict=True), 1)
    ]


def _totals_up_to(highest: int) -> range:
    """At least as far past the best rule as before it, so that the long-run curve shows a top."""
    return range(min(SCORING_FACES), max(highest + 1, 2 * BREAK_EVEN) + 1)
