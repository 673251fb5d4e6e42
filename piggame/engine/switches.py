"""Where perfect play changes its mind as a turn total grows.

At 0 against 0 it holds from 21. At 41 against 49 it holds from 22, but rolls again on 27, and
on 57 and 58 with the win in sight:

>>> switches(0, 0, 100), switches(41, 49, 100)
((21,), (22, 27, 28, 57, 59))
"""

from piggame.engine import perfect
from piggame.engine.rules import SCORING_FACES
from piggame.engine.situation import Situation


def switches(own: int, opponent: int, target: int) -> tuple[int, ...]:
    """The turn totals from which to hold, to roll again, to hold again, and so on."""
    lowest = min(SCORING_FACES)
    found: list[int] = []
    holding = False
    for turn_total in range(lowest, max(lowest, target - own) + 1):
        if perfect.chances(Situation(own, opponent, turn_total, target)).should_hold != holding:
            holding = not holding
            found.append(turn_total)
    return tuple(found)
