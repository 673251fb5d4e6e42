from hypothesis import given

from piggame.engine.history import Counts, counts, history
from piggame.engine.notation import parse
from piggame.engine.rules import Ending, Position, replay
from tests.piggame.engine.games import games, quick


def test_a_lost_turn_is_never_a_best_turn():
    lines = history(Position.opening(), parse("6661 1 23h 1"))
    assert counts(lines, 0) == Counts(turns=2, rolls=6, busts=1, points_lost=18, best_turn=5)


def test_a_player_who_has_not_played_has_nothing_to_count():
    assert counts(history(Position.opening(3), parse("1 66")), 2) == (0, 0, 0, 0, 0)


@quick
@given(games(leaving=True))
def test_the_held_turns_add_up_to_the_banked_scores(game):
    held = [line.turn for line in history(*game) if line.turn.ending is Ending.HELD]
    for player, banked in enumerate(replay(*game).banked):
        assert sum(turn.points for turn in held if turn.player == player) == banked
