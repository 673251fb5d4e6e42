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
    cost_of_holding, cost_of_rolling = _costs(target)
    # Both by [own, opponent, turn total].
    too_soon, too_long = ours.endings.take(ours.turn, 0), ours.rolling.take(ours.turn, 0)
    too_soon *= cost_of_holding
    too_long *= cost_of_rolling
    turn_too_soon, turn_too_long = too_soon.sum(axis=-1), too_long.sum(axis=-1)

    turns = turns_started(ours, plan(PERFECT, target))
    worst = turns * np.maximum(too_soon.max(axis=-1), too_long.max(axis=-1))
    own, opponent = divmod(int(worst.argmax()), target)
    total = int((too_soon[own, opponent] + too_long[own, opponent]).argmax())
    holds = bool(too_soon[own, opponent, total])
    in_a_turn = (ours.endings if holds else ours.rolling)[ours.turn[own, opponent], total]
    slip = Slip(
        Situation(own, opponent, total, target), holds, float(turns[own, opponent] * in_a_turn)
    )
    return Critique(
        holding_too_soon=turn_too_soon.tolist(),
        rolling_too_long=turn_too_long.tolist(),
        shortfall=float((turns * (turn_too_soon + turn_too_long)).sum()),
        costliest=slip if worst.max() > _NOTHING else None,
    )


@lru_cache(maxsize=3)
def _costs(target: int) -> tuple[Floats, Floats]:
    """Of holding and of rolling, at each [own, opponent, turn total]."""
    roll, hold = perfect_choices(target)
    edge = np.ascontiguousarray(roll - hold)
    edge[..., 0] = 0  # nobody holds on nothing: a plan's endings keep the busts there
    return edge.clip(min=0), -edge.clip(max=0)
