"""Solves two-player Pig: the win chance at the start of a turn, for every pair of scores.

A hold only raises the sum of the scores, so pairs are solved from the highest sum down. A bust
leads to the mirrored pair, so each pair is iterated with its mirror until neither moves.
"""

from piggame.engine.rules import FACES

# table[own][opponent] is the win chance of the player who is about to start a turn.
Table = list[list[float]]

_TOLERANCE = 1e-14
_SCORING_FACES = len(FACES) - 1


def solve(target: int) -> Table:
    table = [[0.5] * target for _ in range(target)]
    for total in range(2 * target - 2, -1, -1):
        for own in range(max(0, total - target + 1), total // 2 + 1):
            _settle_pair(table, own, total - own)
    return table


def _settle_pair(table: Table, first: int, second: int) -> None:
    change = 1.0
    while change > _TOLERANCE:
        change = 0.0
        for own, opponent in (first, second), (second, first):
            chance = turn_chances(table, own, opponent)[0]
            change = max(change, abs(chance - table[own][opponent]))
            table[own][opponent] = chance


def turn_chances(table: Table, own: int, opponent: int) -> list[float]:
    """The win chance under best play at each turn total, from 0 to a roll past the target."""
    needed = len(table) - own
    replies = table[opponent]
    after_bust = 1 - replies[own]
    chances = [1.0] * (needed + len(FACES))
    for turn_total in range(needed - 1, -1, -1):
        scoring = sum(chances[turn_total + 2 : turn_total + 2 + _SCORING_FACES])
        roll = (after_bust + scoring) / len(FACES)
        hold = 1 - replies[own + turn_total] if turn_total else 0.0
        chances[turn_total] = max(roll, hold)
    return chances
