"""Win chances for any number of players, if everyone plays on as Beginner does.

Beginner ignores the other scores. So each player needs a number of turns to finish that is
independent of the others', and a chance is a sum of products over those numbers. That is exact
for the assumption, but it cannot say whether a choice was good.

>>> [round(chance, 3) for chance in chances(Position.opening(players=3))]
[0.373, 0.331, 0.296]
"""

from functools import cache, lru_cache
from itertools import accumulate
from math import fsum, prod
from operator import mul

from piggame.engine import odds
from piggame.engine.opponents import BEGINNER
from piggame.engine.rules import BUST_FACE, FACES, Position

# A race to 100 outlasts this many rounds less than once in ten billion games.
_ROUNDS = 50

_turn_outcomes = cache(odds.turn_outcomes)


def chances(position: Position) -> list[float]:
    """Each player's chance to win, in playing order."""
    wins = [0.0] * len(position.banked)
    if position.winner is not None or position.holding_wins:
        wins[position.to_move] = 1.0
        return wins
    runners = [(position.to_move, _needed(position, position.to_move), position.turn_total)]
    runners += [(rival, _needed(position, rival), 0) for rival in _rivals(position)]
    hazards = [(player, _hazards(needed, turn_total)) for player, needed, turn_total in runners]
    undecided = 1.0
    for round_ in range(_ROUNDS):
        for player, hazard in hazards:
            won = undecided * hazard[round_]
            wins[player] += won
            undecided -= won
    return wins


def chances_by_face(position: Position) -> dict[int, float]:
    """The mover's chance to win after each face that the next roll can show."""
    needed = _needed(position, position.to_move)
    unbeaten = _unbeaten(tuple(_needed(position, rival) for rival in _rivals(position)))

    def after(face: int) -> float:
        if face == BUST_FACE:  # the rivals get a turn before the mover's next
            finishing, rivals_short = _finishing(needed, 0), unbeaten[1:]
        else:
            turn_total = min(position.turn_total + face, needed)
            finishing, rivals_short = _finishing(needed, turn_total), unbeaten
        return fsum(map(mul, finishing, rivals_short))

    return {face: after(face) for face in FACES}


def _needed(position: Position, player: int) -> int:
    return position.target - position.banked[player]


def _rivals(position: Position) -> list[int]:
    """The others who are still in, in the order in which they will play."""
    remaining = position.remaining
    place = remaining.index(position.to_move)
    return remaining[place + 1 :] + remaining[:place]


@lru_cache(maxsize=1024)
def _finishing(needed: int, turn_total: int) -> list[float]:
    """The chance to finish in this turn, in the next, and so on."""
    to_go = min(BEGINNER.holds_at, needed) - turn_total
    outcomes = _turn_outcomes(to_go) if to_go > 0 else {}
    bust = outcomes.get(0, 0.0)
    holds = {turn_total + more: chance for more, chance in outcomes.items() if more}

    finishing = [0.0] * _ROUNDS
    for points, chance in (holds or {turn_total: 1.0}).items():
        if points >= needed:
            finishing[0] += chance
        else:
            _add_a_turn_later(finishing, chance, _finishing(needed - points, 0))
    # A bust leads to the start of a turn. From the start of one, that is this very list.
    _add_a_turn_later(finishing, bust, _finishing(needed, 0) if turn_total else finishing)
    return finishing


def _add_a_turn_later(finishing: list[float], chance: float, later: list[float]) -> None:
    for turn in range(1, _ROUNDS):
        finishing[turn] += chance * later[turn - 1]


@lru_cache(maxsize=256)
def _unfinished(needed: int, turn_total: int) -> list[float]:
    """The chance not to have finished after no turn, after one, and so on."""
    finishing = _finishing(needed, turn_total)
    # Summed from the far end, since taking chances away from 1 would lose the small ones.
    tails = accumulate(reversed(finishing[1:]), initial=max(1 - sum(finishing), 0.0))
    return [1.0, *reversed(list(tails))]


@lru_cache(maxsize=256)
def _hazards(needed: int, turn_total: int) -> list[float]:
    """The chance to finish in each turn, for a player who has not finished before it."""
    turns = zip(_finishing(needed, turn_total), _unfinished(needed, turn_total), strict=False)
    return [finishing / unfinished for finishing, unfinished in turns]


@lru_cache(maxsize=64)
def _unbeaten(needs: tuple[int, ...]) -> list[float]:
    """The chance that none of these rivals has finished after each number of rounds."""
    return list(map(prod, zip(*(_unfinished(needed, 0) for needed in needs), strict=True)))
