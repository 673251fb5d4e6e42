from statistics import fmean

import pytest
from hypothesis import given

from piggame.engine import race
from piggame.engine.opponents import BEGINNER
from piggame.engine.rules import FACES, Leave, Position, Roll, replay
from piggame.engine.situation import Situation
from tests.piggame.engine.games import games, quick

any_game = games(players=range(2, 7), leaving=True)


def rolls_worth(turn_total):
    return (3,) * (turn_total % 2) + (2,) * (turn_total // 2 - turn_total % 2)


@pytest.mark.parametrize(
    ("banked", "turn_total", "target", "known"),
    [
        ((0, 0), 0, 100, [0.534698, 0.465302]),
        ((0, 0, 0), 0, 100, [0.372851, 0.331468, 0.295681]),
        ((0, 0, 0, 0), 0, 100, [0.289515, 0.26093, 0.235828, 0.213727]),
        ((0, 0, 0, 0, 0, 0), 0, 50, [0.23906, 0.203125, 0.173174, 0.148126, 0.127107, 0.109409]),
        ((10, 60, 0), 13, 100, [0.109339, 0.857642, 0.033019]),
        ((10, 60, 59), 13, 100, [0.034582, 0.559225, 0.406193]),
        ((41, 88, 12, 70), 27, 100, [0.050851, 0.874032, 0.000224, 0.074893]),
        ((12, 0, 25), 9, 30, [0.662284, 0.016029, 0.321688]),
    ],
)
def test_chances_match_known_answers_whoever_is_to_move(banked, turn_total, target, known):
    for mover in range(len(banked)):
        seated = banked[-mover:] + banked[:-mover]
        chances = race.chances(Position(target, seated, mover, rolls_worth(turn_total)))
        assert chances[mover:] + chances[:mover] == pytest.approx(known, abs=1e-6)


def test_every_score_has_a_chance_however_near_the_target():
    for banked in range(100):
        assert min(race.chances(Position(100, (banked, 99, 0)))) > 0


def test_a_player_who_left_is_out_of_the_race():
    three = race.chances(Position.opening(3))
    four = race.chances(Position.opening(4).after(Leave(1)))
    assert four == [three[0], 0, three[1], three[2]]


@quick
@given(any_game)
def test_chances_add_up_to_one_and_only_a_win_in_hand_is_certain(game):
    position = replay(*game)
    chances = race.chances(position)
    assert sum(chances) == pytest.approx(1, abs=1e-9)
    is_decided = position.winner is not None or position.holding_wins
    assert all(0 < chances[player] < 1 for player in position.remaining) != is_decided


@quick
@given(any_game)
def test_the_chance_after_a_face_is_the_chance_in_the_position_that_it_leads_to(game):
    opening, moves = game
    position = replay(opening, moves[: len(moves) // 2])
    mover, by_face = position.to_move, race.chances_by_face(position)
    for face in FACES:
        reached = race.chances(position.after(Roll(face)))[mover]
        assert by_face[face] == pytest.approx(reached, abs=1e-9)
    if not BEGINNER.holds(Situation.of(position)):
        assert fmean(by_face.values()) == pytest.approx(race.chances(position)[mover], abs=1e-9)
