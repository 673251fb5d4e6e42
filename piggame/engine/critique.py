"""Where a strategy differs from perfect play, and what that costs it.

A choice costs the chance to win that it gives up. Over a game against Perfect, the costs add up to
all that the strategy falls short of a half.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from piggame.engine.duels import turns_started
from piggame.engine.opponents import PERFECT, Opponent
from piggame.engine.plans import Floats, perfect_choices, plan
from piggame.engine.situation import Situation

_NOTHING = 1e-9


class Slip(NamedTuple):
    situation: Situation
    holds: bool  # what the strategy does there
    times_a_game: float


class Critique(NamedTuple):
    # What a turn from [own][opponent] gives up on average, by each kind of wrong choice.
    holding_too_soon: list[list[float]]
    rolling_too_long: list[list[float]]
    shortfall: float  # in a whole game against Perfect
    costliest: Slip | None  # by its cost and how often it comes up; None for perfect play


def critique(player: Opponent, target: int) -> Critique:
    ours = plan(player, target)
    edge = _edge_of_rolling(target)
    holding, rolling = ours.endings[ours.turn], ours.rolling[ours.turn]
    holding[..., 0] = 0  # those are the busts
    too_soon = holding * edge.clip(min=0)
    too_long = rolling * -edge.clip(max=0)

    turns = turns_started(ours, plan(PERFECT, target))
    costs = turns[..., None] * (too_soon + too_long)
    own, opponent, total = at = tuple(map(int, np.unravel_index(costs.argmax(), costs.shape)))
    holds = bool(too_soon[at])
    times = float(turns[own, opponent] * (holding if holds else rolling)[at])
    slip = Slip(Situation(own, opponent, total, target), holds, times)
    return Critique(
        holding_too_soon=too_soon.sum(axis=-1).tolist(),
        rolling_too_long=too_long.sum(axis=-1).tolist(),
        shortfall=float(costs.sum()),
        costliest=slip if costs[at] > _NOTHING else None,
    )


@lru_cache(maxsize=3)
def _edge_of_rolling(target: int) -> Floats:
    roll, hold = perfect_choices(target)
    return np.ascontiguousarray(roll - hold)
