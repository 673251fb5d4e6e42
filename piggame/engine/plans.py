"""A whole way to play, as arrays: how its turn can end from every pair of scores.

>>> from piggame.engine.opponents import BEGINNER
>>> beginner = plan(BEGINNER, target=100)
>>> print(beginner.endings[beginner.turn[0, 0], [0, 19, 20]].round(4))
[0.6245 0.     0.0997]
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from piggame.engine import perfect
from piggame.engine.opponents import Design, HoldAt, HoldFunction, Opponent, Perfect, Steady
from piggame.engine.rules import FACES, SCORING_FACES
from piggame.engine.situation import Situation

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]
Flags = NDArray[np.bool_]


class Plan(NamedTuple):
    """Many pairs of scores share one kind of turn, which is kept once."""

    turn: Indexes  # [own, opponent]: which kind of turn is played there
    endings: Floats  # [kind, points]: the chance of banking so many. A bust banks 0.
    rolling: Floats  # [kind, turn total]: the chance of rolling on it


class Choices(NamedTuple):
    """The chance to win after each choice, with perfect play from there: [own, opponent, total]."""

    roll: Floats
    hold: Floats


class UnfitFunction(ValueError):
    """A plain function's answers are not a strategy."""


def plan(player: Opponent | HoldFunction, target: int) -> Plan:
    if isinstance(player, Opponent):
        return _of_opponent(player, target)
    return _of_holds(_answers(player, target))


def perfect_choices(target: int) -> Choices:
    """`perfect.chances` for every situation at once."""
    after_holding = np.ones((target + _width(target), target))  # [own, opponent]
    after_holding[:target] -= np.array(perfect.table(target)).T
    shape = (_width(target), target, target)
    roll, hold, best = np.ones(shape), np.ones(shape), np.ones(shape)
    for total in reversed(range(target)):
        scoring = sum(best[total + face] for face in SCORING_FACES)
        roll[total] = (after_holding[:target] + scoring) / len(FACES)
        hold[total] = after_holding[total : total + target] if total else 0
        best[total] = np.maximum(roll[total], hold[total])
    return Choices(np.moveaxis(roll, 0, -1), np.moveaxis(hold, 0, -1))


@lru_cache(maxsize=32)
def _of_opponent(player: Opponent, target: int) -> Plan:
    # By exact type, since a subclass may play in its own way.
    if type(player) is Design:
        return _of_design(player, target)
    if type(player) is HoldAt:
        return _of_design(Design(hold_at=min(max(player.holds_at, 1), target)), target)
    if type(player) is Steady:
        return _of_design(player.design(target), target)
    if type(player) is Perfect:
        roll, hold = perfect_choices(target)
        return _of_holds(hold >= roll)
    return _of_holds(_answers(partial(_opponent_holds, player, target), target))


def _opponent_holds(player: Opponent, target: int, own: int, other: int, total: int) -> bool:
    return player.holds(Situation(own, other, total, target))


def _of_design(design: Design, target: int) -> Plan:
    """Its kinds of turn: to hold at each total while counting rolls, then the same in a race."""
    own, opponent = np.indices((target, target))
    aims = np.array([design.aim(behind) or target for behind in range(-target, target)])
    races = np.array([design.races(score, 0) for score in range(target)])[np.maximum(own, opponent)]
    needed = target - own
    turn = np.where(races, target + 1 + needed, np.minimum(aims[target + opponent - own], needed))

    holds = np.arange(_width(target)) >= np.arange(target + 1).clip(1)[:, None]
    usual = _turns_of_few_rolls(holds, design.rolls) if design.rolls else _turns(holds)
    endings, rolling = map(np.concatenate, zip(usual, _turns(holds), strict=True))
    return Plan(turn, endings, rolling)


def _of_holds(holds: Flags) -> Plan:
    """From whether it holds at each [own, opponent, turn total]."""
    target, _, width = holds.shape
    wins = np.arange(target)[:, None, None] + np.arange(width) >= target
    rows = np.ascontiguousarray(holds | wins).reshape(-1, width)
    _, firsts, turn = np.unique(rows.view(f"V{width}"), return_index=True, return_inverse=True)
    return Plan(turn.reshape(target, target), *_turns(rows[firsts]))


def _turns(holds: Flags) -> tuple[Floats, Floats]:
    """The endings and the rolling of turns that hold at the given [kind, turn total]."""
    reaching = np.zeros(holds.shape)
    reaching[:, 0] = 1
    for total in range(holds.shape[1] - max(FACES)):
        share = reaching[:, total] * ~holds[:, total] / len(FACES)
        reaching[:, total + min(SCORING_FACES) : total + max(SCORING_FACES) + 1] += share[:, None]
    return _with_busts(reaching * holds, reaching * ~holds)


def _turns_of_few_rolls(holds: Flags, most_rolls: int) -> tuple[Floats, Floats]:
    held, rolling, going = (np.zeros(holds.shape) for _ in range(3))
    going[:, 0] = 1
    for _ in range(most_rolls):
        rolling += going
        landing = np.zeros(holds.shape)
        for face in SCORING_FACES:
            landing[:, face:] += going[:, :-face] / len(FACES)
        held += landing * holds
        going = landing * ~holds
    return _with_busts(held + going, rolling)


def _with_busts(held: Floats, rolling: Floats) -> tuple[Floats, Floats]:
    held[:, 0] = rolling.sum(axis=1) / len(FACES)
    return held, rolling


def _answers(hold: HoldFunction, target: int) -> Flags:
    """Asks about every situation that a turn can reach, and then again, backwards."""
    scores = [0, *range(min(SCORING_FACES), target)]
    pairs = list(product(scores, scores))
    first = {pair: list(_holding_totals(hold, *pair, target)) for pair in pairs}
    holds = np.zeros((target, target, _width(target)), dtype=bool)
    for own, opponent in reversed(pairs):
        totals = list(_holding_totals(hold, own, opponent, target))
        if differing := set(totals) ^ set(first[own, opponent]):
            raise UnfitFunction(
                f"hold({own}, {opponent}, {min(differing)}) gave two different answers. "
                "A strategy may not choose at random, or remember earlier calls."
            )
        holds[own, opponent, totals] = True
    return holds


def _holding_totals(hold: HoldFunction, own: int, opponent: int, target: int) -> Iterator[int]:
    last_rolled_on, highest_face = 0, max(FACES)
    for total in range(min(SCORING_FACES), target - own):
        if total > last_rolled_on + highest_face:
            return
        answer = hold(own, opponent, total)
        if answer not in (True, False):
            raise UnfitFunction(
                f"hold({own}, {opponent}, {total}) returned {answer!r:.40}, not True or False."
            )
        if answer:
            yield total
        else:
            last_rolled_on = total


def _width(target: int) -> int:
    """How many turn totals there are, from 0 to a roll past the target."""
    return target + max(FACES)
