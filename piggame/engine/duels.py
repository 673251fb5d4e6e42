"""Exact chances in whole games, for many pairs of plans in one sweep.

Scores only rise, so the pairs of scores are taken by their sum, a diagonal at a time. Two busts in
a row lead back to the same pair, which leaves two linear equations for each.

>>> from piggame.engine.opponents import BEGINNER
>>> from piggame.engine.plans import plan
>>> [[duel]] = duels([plan(BEGINNER, 100)], [plan(BEGINNER, 100)])
>>> round(duel.starting, 4), round(duel.overall, 4)
(0.5347, 0.5)
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations_with_replacement

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from piggame.engine.odds import Duel
from piggame.engine.plans import Floats, Indexes, Plan

_PLANS_A_SIDE = 14  # in one sweep, which takes 160 kB for each pair
_ROUNDING = 1e-12


class _Side:
    """Some plans, stacked so that their turns along a diagonal can be read together."""

    def __init__(self, plans: Sequence[Plan]) -> None:
        self.target = target = len(plans[0].turn)
        starts = accumulate((len(each.endings) for each in plans), initial=0)
        self._turn = np.dstack(
            [each.turn + start for each, start in zip(plans, starts, strict=False)]
        )
        endings = np.concatenate([each.endings for each in plans])
        self._busts = endings[:, 0]
        # Padded in front, so that sliding a window turns points banked into the new score.
        padded = np.pad(endings[:, 1:target], ((0, 0), (target + 1, 0)))
        self._shifted = sliding_window_view(padded, target, axis=1)

    def turns(self, own: Indexes, other: Indexes) -> tuple[Floats, Floats]:
        """The chance of a bust, by [pair, plan], and of holding short of the target, by
        [pair, plan, new score]. New scores count from the lowest of `own`."""
        kinds = self._turn[own, other]
        return self._busts[kinds], self._shifted[kinds, self.target - own[:, None], own.min() :]


def duels(ours: Sequence[Plan], theirs: Sequence[Plan]) -> list[list[Duel]]:
    """The chances of each of ours, against each of theirs."""
    us, them = _Side(ours), _Side(theirs)
    target = us.target
    # The chance of the side that starts a turn: [its score, rival, rival's score, its plan].
    our_wins = np.zeros((target, len(theirs), target, len(ours)))
    their_wins = np.zeros((target, len(ours), target, len(theirs)))
    for own, other in reversed(list(_diagonals(target))):
        we_bust, we_hold_and_win = _one_turn(us, own, other, their_wins)
        they_bust, they_hold_and_win = (each.mT for each in _one_turn(them, other, own, our_wins))
        they_hold_and_lose = 1 - they_bust - they_hold_and_win
        we_win = (we_hold_and_win + we_bust * they_hold_and_lose) / (1 - we_bust * they_bust)
        our_wins[own, :, other] = we_win.mT
        their_wins[other, :, own] = they_hold_and_win + they_bust * (1 - we_win)
    starting, second = our_wins[0, :, 0].T.tolist(), (1 - their_wins[0, :, 0]).tolist()
    return [list(map(Duel, *rows)) for rows in zip(starting, second, strict=True)]


def all_against_all(plans: Sequence[Plan]) -> list[list[float]]:
    """Each row's chance against each column, when a coin decides who starts."""
    chances = np.zeros((len(plans), len(plans)))
    blocks = [slice(at, at + _PLANS_A_SIDE) for at in range(0, len(plans), _PLANS_A_SIDE)]
    for rows, columns in combinations_with_replacement(blocks, 2):
        found = np.array(duels(plans[rows], plans[columns])).mean(axis=-1)
        chances[columns, rows] = 1 - found.T
        chances[rows, columns] = found
    chances[abs(chances - 0.5) < _ROUNDING] = 0.5
    # Plans that play alike differ only by rounding. They share the first one's figures, and tie.
    twin = [int(np.argmax(abs(chances - row).max(axis=1) < _ROUNDING)) for row in chances]
    return [chances[row, twin].tolist() for row in twin]


def turns_started(ours: Plan, theirs: Plan) -> Floats:
    """How many turns of a game we start at each [own, opponent], on average."""
    us, them = _Side([ours]), _Side([theirs])
    our_turns, their_turns = np.zeros((2, us.target, us.target))
    our_turns[0, 0] = their_turns[0, 0] = 0.5
    for own, other in _diagonals(us.target):
        we_bust, we_hold = (each[:, 0] for each in us.turns(own, other))
        they_bust, they_hold = (each[:, 0] for each in them.turns(other, own))
        arriving = our_turns[own, other] + they_bust * their_turns[other, own]
        our_turns[own, other] = arriving / (1 - we_bust * they_bust)
        their_turns[other, own] += we_bust * our_turns[own, other]
        their_turns[other, own.min() :] += our_turns[own, other, None] * we_hold
        our_turns[own, other.min() :] += their_turns[other, own, None] * they_hold
    return np.asarray(our_turns)


def _diagonals(target: int) -> Iterator[tuple[Indexes, Indexes]]:
    for total in range(2 * target - 1):
        own = np.arange(max(0, total - target + 1), min(total, target - 1) + 1)
        yield own, total - own


def _one_turn(
    side: _Side, own: Indexes, other: Indexes, rivals_win: Floats
) -> tuple[Floats, Floats]:
    """The chance to bust, and the chance to hold and go on to win, by [pair, plan, rival]."""
    busts, holds = side.turns(own, other)
    # A diagonal's scores are a run, so a slice reads them without the copy that an index makes.
    replies = rivals_win[other.min() : other.max() + 1, :, own.min() :]
    if other[0] > other[-1]:
        replies = replies[::-1]
    holds_and_loses = (holds[:, :, None] @ replies)[:, :, 0]
    return busts[..., None], 1 - busts[..., None] - holds_and_loses
