"""Strategies against each other: one pair, or everyone against everyone.

NumPy is imported only by the functions that need it, so a server that shows results never loads it.

>>> from piggame.engine.opponents import Design
>>> result = contest([Design(hold_at=10), Design(rolls=5), Design(hold_at=10)], target=50)
>>> [(each.entry, each.place, each.beaten) for each in result.standings]
[(1, 1, (0, 2)), (0, 2, ()), (2, 2, ())]
"""

import random
from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from piggame.engine.opponents import BEGINNER, PERFECT, HoldFunction, Opponent, opponent
from piggame.engine.rules import BUST_FACE, DEFAULT_TARGET, FACES, TARGETS
from piggame.engine.situation import Situation

SCORED_TARGETS = range(2, max(TARGETS) + 1)
SHOWDOWN_GAMES = (10, 100, 1000)
YARDSTICKS = (BEGINNER, PERFECT)


class Standing(NamedTuple):
    entry: int  # its index among the entries
    place: int  # from 1; those that tie share the higher place
    mean_chance: float  # against all the other entries
    beaten: tuple[int, ...]  # the entries against which it has the better chance


class Yardstick(NamedTuple):
    """Where one of our opponents would have come, had it alone joined in."""

    key: str
    place: int
    mean_chance: float  # against all the entries


class Contest(NamedTuple):
    chances: list[list[float]]  # [entry][rival], when a coin decides who starts
    standings: list[Standing]  # the best first
    yardsticks: list[Yardstick]


class Tally(NamedTuple):
    games: int
    wins: int  # of the first player


def win_chance(
    a: Opponent | HoldFunction | str, b: Opponent | HoldFunction | str, target: int = DEFAULT_TARGET
) -> float:
    """The exact chance that `a` beats `b`, when a coin decides who starts.

    Each is an opponent or its key, a Design, or a function `hold(score, other, turn_total)` that
    returns True to hold. Holding to win is automatic.

    >>> round(win_chance(lambda score, other, turn_total: turn_total >= 25, BEGINNER), 6)
    0.511724
    """
    from piggame.engine.duels import all_against_all
    from piggame.engine.plans import plan

    require_target(target)
    return all_against_all([plan(_player(each), target) for each in (a, b)])[0][1]


def contest(entries: Sequence[Opponent], target: int = DEFAULT_TARGET) -> Contest:
    from piggame.engine.duels import all_against_all
    from piggame.engine.plans import plan

    require_target(target)
    if len(entries) < 2:
        raise ValueError("A contest needs at least two entries.")
    players = [*entries, *YARDSTICKS]
    distinct = list(dict.fromkeys(players))
    solved = all_against_all([plan(each, target) for each in distinct])
    rows = [distinct.index(each) for each in players]
    chances = [[solved[row][column] for column in rows] for row in rows]

    count = len(entries)
    yardsticks = []
    for guest, each in enumerate(YARDSTICKS, count):
        joined = standings(_restricted_to(chances, [*range(count), guest]))
        own = next(standing for standing in joined if standing.entry == count)
        yardsticks.append(Yardstick(each.key, own.place, own.mean_chance))
    table = _restricted_to(chances, range(count))
    return Contest(table, standings(table), yardsticks)


def standings(chances: Sequence[Sequence[float]]) -> list[Standing]:
    """Ranks a table of each row's chance against each column."""
    # fsum does not depend on order, so equal rows have equal means. The half is against itself.
    means = [(fsum(row) - 0.5) / (len(row) - 1) for row in chances]
    unranked = (
        Standing(
            entry=entry,
            place=1 + sum(other > mean for other in means),
            mean_chance=mean,
            beaten=tuple(rival for rival, chance in enumerate(chances[entry]) if chance > 0.5),
        )
        for entry, mean in enumerate(means)
    )
    return sorted(unranked, key=lambda standing: standing.place)


def showdown(a: Opponent, b: Opponent, seed: int, target: int = DEFAULT_TARGET) -> list[Tally]:
    """Games with real dice and a real coin. Each tally includes the games of the one before."""
    chance = random.Random(seed)
    won = [_winner((a, b), chance, target) == 0 for _ in range(max(SHOWDOWN_GAMES))]
    return [Tally(games, sum(won[:games])) for games in SHOWDOWN_GAMES]


def _winner(players: tuple[Opponent, Opponent], chance: random.Random, target: int) -> int:
    """Keeps the scores alone: `selfplay`, which keeps every move, is too slow for a thousand."""
    scores, mover = [0, 0], chance.randrange(2)
    while True:
        total = rolls = 0
        while (face := chance.choice(FACES)) != BUST_FACE:
            total, rolls = total + face, rolls + 1
            situation = Situation(scores[mover], scores[1 - mover], total, target)
            if players[mover].holds(situation, rolls):
                scores[mover] += total
                break
        if scores[mover] >= target:
            return mover
        mover = 1 - mover


def _restricted_to(chances: list[list[float]], players: Sequence[int]) -> list[list[float]]:
    return [[chances[row][column] for column in players] for row in players]


def _player(given: Opponent | HoldFunction | str) -> Opponent | HoldFunction:
    if isinstance(given, str):
        try:
            return opponent(given.strip().lower())
        except KeyError:
            raise ValueError(f"There is no opponent called {given!r}.") from None
    if isinstance(given, Opponent) or callable(given):
        return given
    raise TypeError(f"A player is an opponent, a Design or a function, not {given!r}.")


def require_target(target: int) -> None:
    if not isinstance(target, int) or target not in SCORED_TARGETS:
        low, high = SCORED_TARGETS[0], SCORED_TARGETS[-1]
        raise ValueError(f"The target is a whole number from {low} to {high}, not {target!r}.")
