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
from itertools import combinations_with_replacement

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from piggame.engine.odds import Duel
from piggame.engine.plans import Floats, Indexes, Plan

_PLANS_A_SIDE = 21  # in one sweep, which takes about 200 kB for each pair
_ROUNDING = 1e-12


class _Holds:
    """A plan's turns. Each holds within a narrow band of points, and only that band is kept."""

    def __init__(self, plan: Plan) -> None:
        target = len(plan.turn)
        held = plan.endings[:, 1:] > 0
        lowest = 1 + held.argmax(axis=1)
        self.width = int((held.shape[1] + 1 - held[:, ::-1].argmax(axis=1) - lowest).max())
        padded = np.pad(plan.endings, ((0, 0), (0, self.width)))
        # [kind of turn, step]: the chance of each new score, from the lowest up
        self.bands = np.take_along_axis(padded, lowest[:, None] + np.arange(self.width), axis=1)
        # All by [own, opponent]. Any score from the target up is a win.
        self.turn = plan.turn
        self.bust = plan.endings[plan.turn, 0]
        self.lowest_score = np.minimum(np.arange(target)[:, None] + lowest[plan.turn], target)


class _Side:
    """Some plans, and what is known so far of their rivals' chances against them."""

    def __init__(self, plans: Sequence[Plan], rivals: int) -> None:
        holds = [_Holds(each) for each in plans]
        self._bands = [each.bands for each in holds]
        self._turns = np.array([each.turn for each in holds])
        self._busts = np.array([each.bust for each in holds])
        self._lowest_scores = np.array([each.lowest_score for each in holds])
        target, widest = len(plans[0].turn), max(each.width for each in holds)
        # At the start of the rival's turn: [plan, rival's score, own score, rival].
        self.rival_wins = np.zeros((len(plans), target, target + widest, rivals))
        self._replies = [
            sliding_window_view(wins, each.width, axis=1).mT
            for wins, each in zip(self.rival_wins, holds, strict=True)
        ]

    def turn(self, own: Indexes, other: Indexes) -> tuple[Floats, Floats]:
        """The chance to bust, and to hold but go on to lose: [plan, pair of scores, rival]."""
        kinds, lowest = self._turns[:, own, other, None], self._lowest_scores[:, own, other]
        losses = np.empty((len(kinds), len(own), 1, self.rival_wins.shape[-1]))
        for plan, (bands, replies) in enumerate(zip(self._bands, self._replies, strict=True)):
            np.matmul(bands.take(kinds[plan], 0), replies[other, lowest[plan]], out=losses[plan])
        return self._busts[:, own, other, None], losses[:, :, 0]


def duels(ours: Sequence[Plan], theirs: Sequence[Plan]) -> list[list[Duel]]:
    """The chances of each of ours, against each of theirs."""
    us = _Side(ours, len(theirs))
    them = us if theirs is ours else _Side(theirs, len(ours))
    for own, other in reversed(list(_diagonals(len(ours[0].turn)))):
        we_bust, we_hold_and_lose = our_turn = us.turn(own, other)
        # Among ourselves, their turns are ours, read from the other end of the diagonal.
        their_turn = [each[:, ::-1] for each in our_turn] if them is us else them.turn(other, own)
        they_bust, they_hold_and_lose = (each.T for each in their_turn)
        we_win = 1 - we_hold_and_lose - we_bust * (1 - they_hold_and_lose)
        we_win /= 1 - we_bust * they_bust
        them.rival_wins[:, own, other] = we_win.T
        if them is not us:
            us.rival_wins[:, other, own] = 1 - they_hold_and_lose - they_bust * we_win
    starting, second = them.rival_wins[:, 0, 0].T.tolist(), (1 - us.rival_wins[:, 0, 0]).tolist()
    return [list(map(Duel, *rows)) for rows in zip(starting, second, strict=True)]


def all_against_all(plans: Sequence[Plan]) -> list[list[float]]:
    """Each row's chance against each column, when a coin decides who starts."""
    chances = np.zeros((len(plans), len(plans)))
    blocks = [slice(at, at + _PLANS_A_SIDE) for at in range(0, len(plans), _PLANS_A_SIDE)]
    for rows, columns in combinations_with_replacement(blocks, 2):
        ours = plans[rows]
        found = np.array(duels(ours, ours if rows == columns else plans[columns])).mean(axis=-1)
        chances[columns, rows] = 1 - found.T
        chances[rows, columns] = found
    chances[abs(chances - 0.5) < _ROUNDING] = 0.5
    # Plans that play alike differ only by rounding. They share the first one's figures, and tie.
    twin = [int(np.argmax(abs(chances - row).max(axis=1) < _ROUNDING)) for row in chances]
    return [chances[row, twin].tolist() for row in twin]


def turns_started(ours: Plan, theirs: Plan) -> Floats:
    """How many turns of a game we start at each [own, opponent], on average."""
    us, them, target = _Holds(ours), _Holds(theirs), len(ours.turn)
    our_turns, their_turns = np.zeros((2, target, target + max(us.width, them.width)))
    our_turns[0, 0] = their_turns[0, 0] = 0.5
    for own, other in _diagonals(target):
        we_bust, they_bust = us.bust[own, other], them.bust[other, own]
        arriving = our_turns[own, other] + they_bust * their_turns[other, own]
        our_turns[own, other] = arriving / (1 - we_bust * they_bust)
        their_turns[other, own] += we_bust * our_turns[own, other]
        _pass_on(us, own, other, our_turns, their_turns)
        _pass_on(them, other, own, their_turns, our_turns)
    return np.asarray(our_turns[:, :target])


def _pass_on(holds: _Holds, own: Indexes, other: Indexes, turns: Floats, replies: Floats) -> None:
    new_scores = holds.lowest_score[own, other, None] + np.arange(holds.width)
    replies[other[:, None], new_scores] += (
        turns[own, other, None] * holds.bands[holds.turn[own, other]]
    )


def _diagonals(target: int) -> Iterator[tuple[Indexes, Indexes]]:
    for total in range(2 * target - 1):
        own = np.arange(max(0, total - target + 1), min(total, target - 1) + 1)
        yield own, total - own
