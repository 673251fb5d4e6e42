import pytest
from hypothesis import given
from hypothesis import strategies as st

from piggame.engine import spelling
from piggame.engine.notation import parse, write
from piggame.engine.rules import Position, replay
from piggame.engine.typed import ImpossibleGame, names_in, read
from tests.piggame.engine.games import games, quick

OPENING = Position.opening()


@pytest.mark.parametrize(
    "text",
    [
        "463h 51 62h",
        "463h5162h",
        "4,6,3\n5,1\n6,2",
        "4 6 3 hold, 5 1, 6 2 hold",
        "4 6 3 hold 5 1 6 2 hold",
        "463H/51/62H",
        "463hold; 51; 62HOLD;",
        "4,6,3,hold,5,1,6,2,hold",
        "4, 6, 3 hold, 5, 1, 6, 2 hold.",
        "4 6 3, hold, 5 1, 6 2, hold",
        "4,6,3,Hold\r\n5,1,,\r\n\r\n6,2,Hold,\r\n",
        "4;6;3;hold\n5;1\n6;2;hold",
        "\ufeff4\t6\t3\thold\n5\t1\n6\u00a02\u00a0hold",
        "4\n6\n3\nhold\n5\n1\n6\n2\nhold",
        "463h 51\n62h",
        "4,6,3,h 5,1 6,2,h",
        "4-6-3-hold | 5-1 | 6-2-hold",
        "4+6+3 bank, 5+1 bust, 6+2 banked",
        "1. 4 6 3 hold\n2. 5 1 (bust)\n3. 6 2 hold",
        "Turn 1: 463h\nTurn 2: 51\nTurn 3: 62h",
        "rolled 4, 6 and 3 then held\nrolled 5 then 1\nrolled 6, 2, held",
        "４６３Ｈ，５１，６２ＨＯＬＤ",
        "٤ ٦ ٣ hold، ٥ ١، ٦ ٢ hold",
        "४६३h ५१ ६२h",
        "⚃⚅⚂ hold ⚄⚀ ⚅⚁ hold",
        "Ann: 4 6 3 hold\nBob: 5 1\nann: 6 2 hold",
        "Mary-Jo: 4, 6, 3, hold; 李雷：5, 1; Mary-Jo: 6, 2, hold",
        "1. Player 1: 463h\n2. Player 2: 51\n3. Player 1: 62h",
        "Beth: 4 6 3 hold Bob: 5 1 Beth: 6 2 hold",
        "Ann: 4, 6, 3, hold Bob: 5, 1 Ann: 6, 2, hold: 21",
        "4 6 3 hold\nBob: 5 1\nAnn: 6 2 hold, Total: 21",
        "TURN 1: Ann: 463H\nTURN 2: Bob: 51\nTURN 3: Ann: 62H",
        "4+6+3=13 hold\n5+1=0\n6+2=8 hold = 21",
        "4 6 3 hold (13), 5 1 (0), 6 2 hold (21)",
        "4, 6, 3, hold (13), 5, 1, 6, 2, hold (21)",
    ],
)
def test_a_game_reads_the_same_however_it_is_typed(text):
    assert read(text, OPENING) == parse("463h 51 62h")


def test_the_last_turn_may_be_unfinished():
    assert read("4 6 hold, 5 3", OPENING) == parse("46h 53")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4 6 3, 5 1", "Turn 1 stops on a 3 with no hold"),
        ("463h/52/61", "Turn 2 stops on a 2 with no hold"),
        ("6 hold\n5\n4 hold", "Turn 2 stops on a 5 with no hold"),
        ("4 6 hold, 5 1 3 hold", "Turn 2 goes on after a 1"),
        ("413h/51", "Turn 1 goes on after a 1"),
        ("4 6 hold, 5 1 hold", "Turn 2 has a hold after a 1"),
        ("463h 51h", "Turn 2 has a hold after a 1"),
        ("hold", "Turn 1 starts with a hold"),
        ("4 hold, hold", "Turn 2 starts with a hold"),
        ("463h516h7", "Turn 4 has “7”"),
        ("51617", "Turn 3 has “7”"),
        ("463h 57", "Turn 2 has “57”, but a die shows only 1 to 6"),
        ("4 5 hold, 10", "Turn 2 has “10”, but a die"),
        ("4 6 hold, Ann 5 1", "Turn 2 has “ann”, which is not a roll or a hold"),
        ("6 6 5 4 hold 31, 5 1", "Turn 1 is totalled as 31, but it makes 21"),
        ("Ann: 17 hold\nBob: 0", "Turn 1 has a total but no rolls"),
        ("Ann: 22 hold\nBob: 1", "this fits more than one game"),
        ("4 6 3 hold = 14", "Turn 1 is totalled as 14, but it makes 13, for a score of 13"),
        ("Ann: 4 6 3\nBob: 5 hold", "Turn 1 stops on a 3 with no hold"),
        ("Ann: 4 hold\nAnn: 5 1", "Turn 2 is marked “ann”, but it belongs to player 2 of 2"),
        ("Ann: 1\nBob: 1\nCy: 1", "Turn 3 is marked “cy”.* Check the number of players"),
        ("46h x3", "Turn 2 cannot be right. Player 4 is not in the game"),
        ("46h x1 5", "Turn 3 comes after the game is over: only one player"),
        ("6" * 17 + "h 5", "Turn 2 comes after the game is over: it was won in turn 1"),
    ],
)
def test_an_impossible_game_names_the_turn_and_the_cause(text, message):
    with pytest.raises(ImpossibleGame, match=message):
        read(text, OPENING)


def test_a_game_can_be_as_long_as_the_limit_and_no_longer():
    assert len(read("1" * 10, OPENING, max_moves=10)) == 10
    with pytest.raises(ImpossibleGame, match="the most is 10 moves"):
        read("1" * 11, OPENING, max_moves=10)


@quick
@given(games(leaving=True))
def test_our_own_notation_always_reads_back(game):
    opening, moves = game
    assert read(write(opening, moves), opening) == moves


@quick
@given(games(), st.sampled_from(["", " ", ","]), st.sampled_from([", ", "/", "\n", " ", "; "]))
def test_any_game_reads_back_with_any_marks(game, between_moves, between_turns):
    opening, moves = game
    turns = [between_moves.join(turn) for turn in write(opening, moves).split()]
    assert read(between_turns.join(turns).replace("h", "Hold"), opening) == moves


@quick
@given(st.text() | st.text("0123456789hxa ,/\n.:=()"))
def test_any_text_is_a_legal_game_or_a_message_about_a_turn(text):
    try:
        outcome = replay(OPENING, read(text, OPENING))
    except ImpossibleGame as error:
        outcome = str(error)
    assert isinstance(outcome, Position) or outcome.startswith("Turn ")


def test_a_turn_that_someone_left_in_is_not_taken_for_dice_typed_apart():
    assert read("666x23h 21", Position.opening(3)) == parse("666x23h 21")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Beth: 46 Hold Mary-Jo: 5 1 score: 0, beth: 4", ["Beth", "Mary-Jo"]),
        ("李雷：46h\n\tمريم: 1", ["李雷", "مريم"]),
        ("4 6 hold\nBob: 5 1", []),
    ],
)
def test_names_are_taken_from_the_turns_only_when_their_order_is_sure(text, names):
    assert names_in(text) == names


def test_the_spelling_functions_even_out_english():
    assert spelling.evened("1. ⚃ Hold (4)\n2. 1") == " 4 h  =4 \n 1"
    assert spelling.split_at_labels("46h ann: 1") == [("", "46h "), ("ann", " 1")]
