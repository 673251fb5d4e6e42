import pytest
from hypothesis import given

from piggame.engine.notation import parse
from piggame.engine.rules import (
    Ending,
    GameOver,
    Hold,
    Leave,
    NoSuchFace,
    NoSuchPlayer,
    NothingToHold,
    Position,
    Roll,
    Turn,
    ended_turn,
    replay,
    steps,
)
from tests.piggame.engine.games import games, quick


def play(moves, banked=(0, 0), target=100):
    return replay(Position(target, banked), parse(moves))


def test_everyone_starts_at_zero_in_a_game_to_100():
    assert Position.opening() == Position(target=100, banked=(0, 0), to_move=0)


@pytest.mark.parametrize(("players", "target"), [(1, 100), (7, 100), (2, 40)])
def test_other_variants_are_refused(players, target):
    with pytest.raises(ValueError, match="not"):
        Position.opening(players, target)


def test_a_2_to_6_adds_to_the_turn_total_and_the_player_chooses_again():
    position = play("463", banked=(35, 0))
    assert (position.turn_total, position.banked, position.to_move) == (13, (35, 0), 0)


def test_a_1_wipes_the_turn_total_keeps_the_bank_and_passes_the_turn():
    position = play("4631", banked=(35, 0))
    assert (position.turn_total, position.banked, position.to_move) == (0, (35, 0), 1)
    assert position.last_turn == Turn(0, (4, 6, 3, 1), Ending.BUST)
    assert position.last_turn.points == 13


def test_a_hold_banks_the_turn_total_and_passes_the_turn():
    position = play("463h", banked=(35, 0))
    assert (position.turn_total, position.banked, position.to_move) == (0, (48, 0), 1)


@pytest.mark.parametrize("moves", ["h", "51h", "5hh"])
def test_there_is_no_holding_without_turn_points(moves):
    with pytest.raises(NothingToHold):
        play(moves)


@pytest.mark.parametrize("face", [0, 7, -1])
def test_a_die_has_six_faces(face):
    with pytest.raises(NoSuchFace):
        Position.opening().after(Roll(face))


def test_there_is_no_limit_on_rolls():
    assert play("6" * 200).turn_total == 1200


def test_reaching_the_target_without_holding_does_not_win():
    position = play("56", banked=(92, 0))
    assert position.holding_wins
    assert position.winner is None


def test_a_player_past_the_target_can_still_bust():
    position = play("561", banked=(92, 0))
    assert (position.winner, position.banked) == (None, (92, 0))


@pytest.mark.parametrize(("moves", "winner"), [("52h", None), ("62h", 0), ("56h", 0)])
def test_banking_the_target_or_more_wins(moves, winner):
    assert play(moves, banked=(92, 0)).winner == winner


@pytest.mark.parametrize("move", [Roll(2), Hold(), Leave(1)])
def test_nobody_gets_a_last_turn(move):
    with pytest.raises(GameOver):
        play("66666h", target=30).after(move)


def test_turns_go_round_the_table():
    assert [play("1" * n, banked=(0, 0, 0)).to_move for n in range(5)] == [0, 1, 2, 0, 1]


def test_a_player_who_left_is_skipped():
    assert play("x1 1", banked=(0, 0, 0)).to_move == 2


def test_leaving_on_your_own_turn_drops_the_turn_total():
    position = play("66x0", banked=(0, 0, 0))
    assert (position.turn_total, position.banked, position.to_move) == (0, (0, 0, 0), 1)


def test_another_player_leaving_does_not_disturb_the_turn():
    position = play("66x2", banked=(0, 0, 0))
    assert (position.turn_total, position.to_move) == (12, 0)


@pytest.mark.parametrize(("moves", "winner"), [("x0", 1), ("6x1", 0)])
def test_the_last_player_left_wins_by_forfeit(moves, winner):
    position = play(moves)
    assert (position.winner, position.won_by_forfeit) == (winner, True)


@pytest.mark.parametrize("moves", ["x3", "x1x1"])
def test_only_a_player_in_the_game_can_leave(moves):
    with pytest.raises(NoSuchPlayer):
        play(moves, banked=(0, 0, 0))


def test_two_turns_that_look_alike_are_each_seen_to_end():
    ends = [ended_turn(before, after) for before, _, after in steps(play(""), parse("1 21 1"))]
    assert [turn and turn.player for turn in ends] == [0, None, 1, 0]


@quick
@given(games(leaving=True))
def test_only_a_hold_changes_a_banked_score_and_by_the_turn_total(game):
    for before, move, after in steps(*game):
        expected = list(before.banked)
        if move == Hold():
            expected[before.to_move] += before.turn_total
        assert list(after.banked) == expected


@quick
@given(games(leaving=True))
def test_the_player_to_move_is_always_still_in_the_game(game):
    assert all(after.to_move in after.remaining for _, _, after in steps(*game))


@quick
@given(games())
def test_the_winner_and_nobody_else_has_banked_the_target(game):
    end = replay(*game)
    home = [player for player, score in enumerate(end.banked) if score >= end.target]
    assert home == ([] if end.winner is None else [end.winner])
