import pytest
from hypothesis import given

from piggame.engine.notation import MalformedNotation, last_move, parse, write
from piggame.engine.rules import Hold, IllegalMove, Leave, Position, Roll
from tests.piggame.engine.games import games, quick


def test_a_digit_is_a_roll_h_is_a_hold_and_x_names_who_left():
    assert parse("4h x2") == [Roll(4), Hold(), Leave(2)]


def test_spaces_mean_nothing():
    assert parse(" 4 6\n3h ") == parse("463h")


def test_writing_parts_the_turns_with_spaces():
    assert write(Position.opening(), parse("463h5116655h2")) == "463h 51 1 6655h 2"


@pytest.mark.parametrize("text", ["7", "0", "H", "x", "x6", "4,6", "４"])
def test_anything_else_is_malformed(text):
    with pytest.raises(MalformedNotation):
        parse(text)


def test_a_well_formed_move_can_still_be_illegal():
    with pytest.raises(IllegalMove):
        write(Position.opening(), parse("1h"))


@quick
@given(games(leaving=True))
def test_what_is_written_reads_back_the_same(game):
    opening, moves = game
    assert parse(write(opening, moves)) == moves


@quick
@given(games(leaving=True))
def test_the_last_move_is_found_at_every_point_of_a_game(game):
    opening, moves = game
    assert last_move("") is None
    for count, move in enumerate(moves[:80], 1):
        assert last_move(write(opening, moves[:count])) == move


@pytest.mark.parametrize("player", range(4))
def test_the_number_of_a_player_who_left_is_not_read_as_a_roll(player):
    assert last_move(f"1 4x{player}") == Leave(player)
    assert last_move(f"1 4x{player}3") == Roll(3)
