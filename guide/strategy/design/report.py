"""All that the design page says of a strategy. It is slow work."""

from functools import lru_cache
from typing import NamedTuple

from guide.strategy.design.differences import Differences, differences
from piggame.engine import perfect
from piggame.engine.opponents import OPPONENTS, Design
from piggame.engine.situation import Situation


class Scored(NamedTuple):
    design: Design
    chances: dict[str, float]  # against each computer, by its key


class Costliest(NamedTuple):
    situation: Situation
    holds: bool
    chances: perfect.Chances
    once_in_games: int


class Report(NamedTuple):
    tries: list[Scored]  # the latest first; the rest is about that one
    differences: Differences
    costliest: Costliest | None


def report(tries: list[Design], target: int) -> Report:
    from piggame.engine.critique import critique  # here, so that the server never loads NumPy

    found = critique(tries[0], target)
    costliest = None
    if slip := found.costliest:
        games = round(1 / slip.times_a_game)
        costliest = Costliest(slip.situation, slip.holds, perfect.chances(slip.situation), games)
    return Report(
        tries=[Scored(each, _chances(each, target)) for each in tries],
        differences=differences(found.holding_too_soon, found.rolling_too_long),
        costliest=costliest,
    )


@lru_cache(maxsize=2048)  # earlier tries come back with every request
def _chances(design: Design, target: int) -> dict[str, float]:
    from piggame.engine.duels import duels
    from piggame.engine.plans import plan

    [row] = duels([plan(design, target)], [plan(each, target) for each in OPPONENTS.values()])
    return {key: duel.overall for key, duel in zip(OPPONENTS, row, strict=True)}
