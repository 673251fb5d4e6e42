"""Random legal games, for properties."""

from hypothesis import settings
from hypothesis import strategies as st

from piggame.engine import luck, notation
from piggame.engine.rules import TARGETS, Hold, Leave, Position, Roll, steps

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def random_moves(opening, random, *, at_most=2000, leaving=False):
    position, moves = opening, []
    while position.winner is None and len(moves) < at_most:
        if leaving and random.random() < 0.02:
            move = Leave(random.choice(position.remaining))
        elif position.rolls and random.random() < 0.25:
            move = Hold()
        else:
            move = Roll(random.randint(1, 6))
        moves.append(move)
        position = position.after(move)
    return moves


@st.composite
def games(draw, players=(2, 3, 4), leaving=False):
    """An opening position and its moves. Some games are finished and some break off."""
    opening = Position.opening(draw(st.sampled_from(players)), draw(st.sampled_from(TARGETS)))
    at_most = draw(st.just(2000) | st.integers(0, 60))
    random = draw(st.randoms(use_true_random=True))
    return opening, random_moves(opening, random, at_most=at_most, leaving=leaving)


def luck_of(game, players, target):
    played = steps(Position.opening(players, target), notation.parse(game))
    return [each.total for each in luck.by_player(luck.swings(played), players)]
