from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from piggame.engine import perfect
from piggame.engine.notation import parse, write
from piggame.engine.opponents import BEGINNER, PERFECT
from piggame.engine.review import review
from piggame.engine.selfplay import play_out
from tests.piggame.engine.games import games, luck_of, quick


def test_the_known_game_has_its_known_costs():
    game = review(parse("463h 51 6655h 2453636h 1 41 66545h 56643h 35h 6h 6543h 61 6652h"))
    assert game.position.banked == (106, 59)
    assert [game.cost(0), game.cost(1)] == pytest.approx([0.129406, 0.063069], abs=5e-7)


@quick
@given(games(players=[2], leaving=True) | games(players=[2]), st.sets(st.integers(0, 60)))
def test_luck_and_cost_add_up_to_the_result_exactly(game, stand_in_moves):
    opening, moves = game
    judged = review(moves, opening.target, stand_in_moves)
    lucks = luck_of(write(opening, moves), 2, opening.target)
    own, theirs = (lucks[n] - judged.cost(n) - judged.stand_in_cost(n) for n in (0, 1))
    swing = perfect.win_chance(judged.position, 0) - perfect.win_chance(opening, 0)
    assert swing == pytest.approx(own - theirs, abs=1e-12)


@quick
@given(games(players=[2]))
def test_no_choice_beats_the_best_one(game):
    opening, moves = game
    assert all(step.cost >= 0 for step in review(moves, opening.target).steps)


def test_a_bad_roll_costs_the_same_whatever_the_die_then_shows():
    assert review(parse("666661")).cost(0) == review(parse("666666")).cost(0) > 0


def test_the_first_roll_of_a_turn_is_no_choice():
    assert [step.was_a_choice for step in review(parse("46h 5")).steps] == [0, 1, 1, 0]


def test_a_stand_ins_choice_is_not_charged_to_the_player():
    own, stood_in = review(parse("2h")), review(parse("2h"), stand_in_moves=[1])
    assert own.steps[1].is_mistake
    assert not stood_in.steps[1].is_mistake
    assert (stood_in.cost(0), stood_in.stand_in_cost(0)) == (0, own.cost(0))


def test_a_forfeited_game_is_reviewed_as_far_as_it_was_played():
    assert review(parse("463h 5x1")) == review(parse("463h 5"))


def test_beginner_makes_a_few_mistakes_in_a_game_and_perfect_none():
    played = [review(play_out([BEGINNER, PERFECT], f"{seed:064x}")) for seed in range(60)]
    mistakes = [sum(step.is_mistake for step in game.choices(0)) for game in played]
    assert 1.5 <= mean(mistakes) <= 4
    assert all(game.cost(1) == 0 for game in played)
