"""Our rules against an outside implementation, move by move."""

import os
import re
from importlib import import_module
from random import Random

import pytest

from piggame.engine.rules import TARGETS, Hold, Position, Roll

GAMES = 120  # for each of three table sizes and three targets
ROLL, HOLD = 0, 1


@pytest.fixture(scope="module")
def pyspiel():
    if os.environ.get("CI") == "true":
        return import_module("pyspiel")
    hint = "OpenSpiel is not installed: pip install -r requirements/oracle.txt"
    return pytest.importorskip("pyspiel", reason=hint)


def scores_in(state):
    """Its banked scores and turn total, from "Scores: 13 0, Turn total: 5"."""
    *banked, turn_total = map(int, re.findall(r"\d+", str(state).splitlines()[0]))
    return tuple(banked), turn_total


def play_both(state, position, random):
    while position.winner is None:
        assert state.current_player() == position.to_move
        # OpenSpiel forces a hold once the target is in reach, where we only allow one.
        assert (ROLL not in state.legal_actions()) == position.holding_wins
        if position.holding_wins or (position.rolls and random.random() < 0.2):
            state.apply_action(HOLD)
            position = position.after(Hold())
        else:
            face = random.randint(1, 6)
            state.apply_action(ROLL)
            state.apply_action(face - 1)
            position = position.after(Roll(face))
        assert scores_in(state) == (position.banked, position.turn_total)
        assert state.is_terminal() == (position.winner is not None)
    return position


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("target", TARGETS)
def test_random_games_go_the_same_way_in_openspiel(pyspiel, players, target):
    game = pyspiel.load_game("pig", {"players": players, "winscore": target, "horizon": 10_000})
    random = Random(players * target)
    for _ in range(GAMES):
        state = game.new_initial_state()
        end = play_both(state, Position.opening(players, target), random)
        assert state.returns()[end.winner] == 1
