import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from piggame.engine.history import history
from piggame.engine.notation import write
from piggame.engine.reading.faults import Cause, Unreadable
from piggame.engine.reading.reader import MAX_CHARACTERS, readings
from piggame.engine.rules import TARGETS, Position, replay
from tests.piggame.engine.games import games, quick, random_moves
from tests.piggame.engine.writing import LAYOUTS, Writer


def read(text, target=100, players=2):
    return readings(text.replace("⏎", "\n").replace("⇥", "\t"), Position.opening(players, target))


def told(reading):
    return write(reading.opening, reading.moves)


@pytest.mark.parametrize(
    ("text", "game", "names"),
    [
        ("Ann: 6 6 5 hold, 5 4 hold, 6 4 hold⏎Ben: 3 1, 4 1", "665h 31 54h 41 64h", "Ann Ben"),
        ("Ann:⏎4 6 hold⏎5 1⏎Ben:⏎3 1", "46h 31 51", "Ann Ben"),
        ("Ann: 6 6 5 5 - 22 hold⏎Ben: 5 1⏎Ann: 6 6 6 5 - 23 hold", "6655h 51 6665h", "Ann Ben"),
        ("6 6 5 4 hold 21, 5 1", "6654h 51", ""),
        ("Ann: 3 3 hold⏎Ben: 2 3 5 hold", "33h 235h", "Ann Ben"),
        ("1⇥463h⇥665h⏎2⇥665h⇥51⏎3⇥554h⇥66h", "463h 665h 665h 51 554h 66h", ""),
        ("6⏎5⏎⏎3⏎1", "65h 31", ""),
        ("Friday game⏎Ann: 4 6 hold⏎Ben: 1", "46h 1", "Ann Ben"),
        ("Game 2⏎Ann: 4 6⏎Ben: 5 5⏎Great fun", "46h 55h", "Ann Ben"),
        ("Friday 12 March⏎4 6 hold⏎5 1", "46h 51", ""),
        ("Ann⇥Ben⏎463h⇥51⏎66h⇥44h", "463h 51 66h 44h", "Ann Ben"),
        ("Ann⇥Ben⏎⇥51⏎463h⇥44h", "51 463h 44h", "Ben Ann"),
        ("Ann,Ben⏎463h,51⏎66h,44h⏎Total,25,8", "463h 51 66h 44h", "Ann Ben"),
        ("| # | Ann | Ben |⏎|--|--|--|⏎| 1 | 4 6 hold | 5 1 |", "46h 51", "Ann Ben"),
        ('Round,Player,Rolls,Total⏎1,Ann,"4,6,3",13⏎1,Ben,"5,1",0', "463h 51", "Ann Ben"),
        ("Ann⇥⇥Ben⏎4 6 3⇥13⇥5 1⇥0⏎6 6⇥25⇥4⇥4", "463h 51 66h 4h", "Ann Ben"),
        ("Ann: 1 Ben: 6 hold⏎Ann: 1 Ben: 5 hold 11", "1 6h 1 5h", "Ann Ben"),
        ("Name⇥1⇥2⇥3⏎Ann⇥46h⇥1⇥4h⏎Ben⇥51⇥66h⇥1", "46h 51 1 66h 4h 1", "Ann Ben"),
        ("Ann: 4 6 hold⏎Ben: 1⏎Cy: 5 hold", "46h 1 5h", "Ann Ben Cy"),
        ("Lance: 4 6 hold⏎Ben: bust⏎A: 5 hold", "46h 1 5h", "Lance Ben A"),
        ("Ann: 4 6⏎Ben: 5 5⏎Ann: 3 1⏎Final score: Ann 10, Ben 10", "46h 55h 31", "Ann Ben"),
        ("Ann rolls 4⏎Ann rolls 5⏎Ann holds⏎Ben rolls 1", "45h 1", "Ann Ben"),
        ("Roll: 4⏎Roll: 6⏎Turn total: 10⏎New score: 10⏎Roll: 1⏎Turn total: 0", "46h 1", ""),
        ("Roll: 4⏎Roll/Hold?⏎Roll: 6⏎Turn total: 10⇥Roll/Hold? h⏎Roll: 1", "46h 1", ""),
        ("Ana: 4 6 me planto⏎Luis: saca un 5 y un 1", "46h 51", "Ana Luis"),
        ("Anna würfelt eine 4 und eine 6 und hält⏎Ben würfelt eine 1", "46h 1", "Anna Ben"),
        ("Zoé : 4 6, je garde⏎Léo : 5 1 perdu", "46h 51", "Zoé Léo"),
        ("小明：４、６、３存分；小红：５、１爆了。", "463h 51", "小明 小红"),
        ("第1轮：小明掷了4点，掷了6点，存分，共10分。小红掷了1点。", "46h 1", "小明 小红"),
        ("Ann: 5 6 1 - 11⏎Ben: 4 hold", "561 4h", "Ann Ben"),
        ("Ann loses with a 1⏎Ben rolls 4, holds and banks", "1 4h", "Ann Ben"),
        ("Ann Ben⏎4 1 5 5 hold⏎3 1 2 2 hold", "41 55h 31 22h", "Ann Ben"),
        ("Roll 1: 4⏎Roll 2: 6⏎Hold⏎Roll 1: 1", "46h 1", ""),
        ("Pig rolls 4⏎Pig holds⏎Cow rolls 1", "4h 1", "Pig Cow"),
        ("Friday⏎463h⏎51", "463h 51", ""),
        ("Table 4⏎Ann 4 6⏎Ben 5 1", "46h 51", "Ann Ben"),
        ("Sam⇥Sam⇥Cy⏎463h⇥51⇥1", "463h 51 1", "Sam Sam Cy"),
        ("Name⇥1⇥2⇥Total⏎Ann⇥463h⇥664h⇥29⏎Ben⇥51⇥44h⇥8", "463h 51 664h 44h", "Ann Ben"),
        ("Scores⏎Ann: 463⏎Ben: 51⏎Ann: 66", "463h 51 66h", "Ann Ben"),
        ("5+5, hold 1 3, hold", "55h 1 3h", ""),
        ("Ann rolls 4⏎Ann holds⏎Ben rolls 1. Pig out!", "4h 1", "Ann Ben"),
        ("25/12⏎Ann: 4 6 hold⏎Ben: 5 hold", "46h 5h", "Ann Ben"),
        ("12月25日⏎张三：4 6 得10分⏎李四：1", "46h 1", "张三 李四"),
        ("4 and 6 hold; 5 4 hold; rolled 1: 10", "46h 54h 1", ""),
        ("Round 1: 4 6 hold, 5 1⏎Round 2: 3 1, 6 6 hold", "46h 51 31 66h", ""),
        ("Turn⇥Ann⇥⇥Ben⏎⇥Rolls⇥Score⇥Rolls⇥Score⏎1⇥4 6 3⇥13⇥5 1⇥0", "463h 51", "Ann Ben"),
        ("Period 3⏎3 4 5⏎5 1⏎2 1", "345h 51 21", ""),
        ("Heat 3⏎Ann: 3 4 hold⏎Ben: 5 1", "34h 51", "Ann Ben"),
        ("Pig to 100⏎Ann: 3 4 hold⏎Ben: 5 1", "34h 51", "Ann Ben"),
        ("First to bank 100 wins⏎1 3 4 hold 7 5 1⏎2 2 1 6 2 hold 8", "34h 51 21 62h", ""),
        ("First: 4⏎Second: 5 1⏎First: 6 1", "4h 51 61", "First Second"),
        ("Ann: roll 4, roll 6: hold⏎Ben: 1", "46h 1", "Ann Ben"),
        ("Ann: 4 6 hold⏎Ben: 5 1⏎Final: Ann 10, Ben 0", "46h 51", "Ann Ben"),
        ("Ann⏎1. 3 4 hold⏎2. 2 1⏎Ben⏎1. 5 1⏎2. 6 2 hold", "34h 51 21 62h", "Ann Ben"),
        ("⇥1⇥2⏎Ann⇥3 4⇥2 1⏎Ben⇥5 1⇥6 2", "34h 51 21 62h", "Ann Ben"),
        ("Player,Roll 1,Roll 2,Points⏎Ann,3,4,7⏎Ben,5,1,0⏎Ann,1,,0", "34h 51 1", "Ann Ben"),
        ("3/4/25⏎Ann: 3 4 hold⏎Ben: 5 1", "34h 51", "Ann Ben"),
        ("Example 4 6 3 hold 13 5 1 0⏎1 6 6 hold 12 3 1 0⏎2 2 1 12 4 1 0", "66h 31 21 41", ""),
        ("Turn 1: 1. Turn 2: 1", "1 1", ""),
        ("1. 4⏎6⏎hold⏎2. 5⏎1", "46h 51", ""),
        ("4 hold: 4⏎5 3 hold: 8", "4h 53h", ""),
        ("Ann: 61 bust", "61", "Ann"),
        ("Round 1⏎Ann 4 6 hold⏎Ben 5 1", "46h 51", "Ann Ben"),
        ("Ann vs Ben⏎463h 51 66h", "463h 51 66h", ""),
        ("Ann: 6 6⏎Ben: 6 6⏎Ann: 6 6⏎Final score:⏎Ann: 24⏎Ben: 12", "66h 66h 66h", "Ann Ben"),
        ("Jörg: 4 6 halten⏎Käthe: 5 halten⏎Endstand 10:5", "46h 5h", "Jörg Käthe"),
        ("Ann: 4 6 hold 🎉⏎Ben: 5 1 (so unlucky!)⏎Ann: 1, no points", "46h 51 1", "Ann Ben"),
        ("Ann⇥Ben⇥Notes⏎463h⇥51⇥Ben lost 5⏎66h⇥44h⇥", "463h 51 66h 44h", "Ann Ben"),
        ('Ann,Ben,Comment⏎"4,6,h","5,1","oh, no"⏎"6,6,h",1,', "46h 51 66h 1", "Ann Ben"),
        ("Nr⇥Ann⇥Ben⏎1⇥46h⇥51⏎2⇥66h⇥44h⏎3⇥1⇥2h", "46h 51 66h 44h 1 2h", "Ann Ben"),
        ("Ann rolls⇥Ann total⇥Ben rolls⇥Ben total⏎4 6 3⇥13⇥5 1⇥0", "463h 51", "Ann Ben"),
        ("Ann      Ben⏎4 6 3    5 1⏎6 6      4 4", "463h 51 66h 44h", "Ann Ben"),
        ("Ann Ben⏎4 6 3 | 13 | 5 1 | 0⏎6 6 | 25 | 4 4 | 8", "463h 51 66h 44h", "Ann Ben"),
        ("463 13 51 0⏎66 25 44 8", "463h 51 66h 44h", ""),
        ("[[4, 6, 3], [5, 1], [6, 6], [4, 1]]", "463h 51 66h 41", ""),
        ("1; 3 6h; 1; 5h; 1; 2h; 1; 4h", "1 36h 1 5h 1 2h 1 4h", ""),
        ("me: 4,5 stop⏎dad: 6,6,1 bust⏎me: 3 3 bank", "45h 661 33h", "me dad"),
        ("Ann: ⚃⚄ hold⏎Ben: ⚀", "45h 1", "Ann Ben"),
        ("R2D2: 4 6 hold⏎Sam H: 5 1", "46h 51", "R2D2 Sam H"),
        ("Roll: 4⏎Roll again? y⏎Roll: 6⏎Roll again? (y/n) n⏎Roll: 1", "46h 1", ""),
        ("Roll: 4⏎Hold? no⏎Roll: 6⏎Hold? yes⏎Roll: 1", "46h 1", ""),
        ("Ann's turn⏎You rolled 4⏎Your score: 4⏎Ben's turn⏎You rolled 1", "4h 1", "Ann Ben"),
        ("You rolled 4⏎You hold⏎Your score is 4⏎Computer rolled 1", "4h 1", "You Computer"),
    ],
)
def test_a_text_that_fits_one_game_is_read_as_that_game(text, game, names):
    (reading,) = read(text)
    assert told(reading) == game
    assert " ".join(reading.names).strip() == names


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("Ann: 22 hold⏎Ben: 1⏎Ann: 24 hold⏎Ben: 23 hold", [(10, 5), (46, 23)]),
        ("Ann⇥Ben⏎665⇥66⏎44⇥66⏎25⇥24", [(32, 30), (25, 24)]),
        ("Ann: 4 6⏎Ben: 5 5⏎Ann: 6 6⏎Ben: 6 6⏎⏎Ann: 22⏎Ben: 22", [(26, 26), (22, 22)]),
        ("Ann Ben Cy⏎46h 1 5h", [(10, 0, 5), (15, 0)]),
        ("Ann vs Ben vs Cy⏎4 6 hold⏎1⏎5 hold", [(15, 0), (10, 0, 5)]),
        ("22 hold 14 hold", [(8, 0), (22, 14)]),
        ("Ann: 22 hold⏎Ben: bust", [(4, 0), (22, 0)]),
        ("6⏎5⏎3⏎1", [(0, 0), (9, 5)]),
        ("Ann: 2 3 - 5 hold⏎Ben: 1", [(10, 0), (5, 0)]),
        ("Ann: 6 6 5 - 17 hold⏎Ben: 6 - 6 hold", [(17, 12), (17, 6)]),
        ("Ann: 4 6 hold⏎Ben: 5 hold⏎A: 3 hold⏎B: 2 hold", [(10, 5, 3, 2), (13, 7)]),
        ("5/6⏎4 6⏎5 1", [(15, 6), (10, 0)]),
        ("1⇥46⏎2⇥55⏎3⇥44", [(5, 28), (18, 10)]),
        ("1 6 hold 6 3 hold 3", [(9, 6), (3, 6), (6, 3)]),
        ("Heat 3⏎3 4 5⏎5 1", [(3, 12), (12, 0)]),
        ("Grade: 4⏎Ann: 3 4 5⏎Ben: 5 1", [(4, 12, 0), (12, 0)]),
        ("Ann 1: 3 4⏎Ben 1: 5 1⏎Ann 2: 2 2⏎Ben 2: 1", [(7, 0, 4, 0), (11, 0)]),
        ("Ann: 22 hold, 24 hold⏎Ben: 23 hold, 1", [(10, 5), (46, 23)]),
        ("Ann: 1⏎Ben: 4 6", [(0, 0), (0, 10)]),
        ("665h 54h 64h⏎31 41", [(27, 9), (17, 9, 10), (36, 0)]),
        ("Roll: 4⏎Roll: 6⏎Turn total: 10⏎Roll: 1⏎Turn total: 0", [(0, 0), (10, 0)]),
    ],
)
def test_a_text_that_fits_several_games_gives_each(text, scores):
    assert [reading.scores for reading in read(text, target=50)] == scores


@pytest.mark.parametrize("end", ["Ann wins 31-5", "Winner: Ann", "Gana Ann", "Ann 31⏎Ben 5"])
def test_a_last_line_may_say_who_won(end):
    (reading,) = read(f"Ann: 4 6 3 hold⏎Ben: 5 hold⏎Ann: 6 6 6 hold⏎{end}", target=30)
    assert reading.scores == (31, 5)


@pytest.mark.parametrize("title", ["Pig", "Cerdo", "Schwein", "Cochon"])
def test_the_games_name_is_a_title_in_any_language(title):
    assert [told(each) for each in read(f"{title}⏎463h⏎51")] == ["463h 51"]


@pytest.mark.parametrize("notes", ["Comentarios", "Kommentare", "Bemerkung", "Commentaire"])
def test_a_column_of_notes_is_skipped_in_any_language(notes):
    (reading,) = read(f"Ann⇥Ben⇥{notes}⏎463h⇥51⇥oh 5⏎66h⇥44h⇥")
    assert (told(reading), reading.names) == ("463h 51 66h 44h", ["Ann", "Ben"])


def test_a_win_implies_its_hold():
    assert [each.scores for each in read("Ann: 6 6 6 6 6⏎Ann wins", target=30)] == [(30, 0)]


def test_a_target_in_the_title_is_tried_too():
    assert [each.opening.target for each in read("Game to 50⏎4 6 hold")] == [100, 50]


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("Ann: 17⏎Ben: 0⏎Ann: 20", Cause.ONLY_TOTALS, 1),
        ("Ann: 12 hold⏎Ben: 15 hold", Cause.ONLY_TOTALS, 1),
        ("Ann banks 22⏎Ben busts", Cause.ONLY_TOTALS, 1),
        ("Ann: 1⏎Ben: 6 6 5 5 - 23 hold", Cause.WRONG_TOTAL, 2),
        ("Ann: 4 6 hold⏎Ben: 1⏎Score: Ann 12, Ben 0", Cause.WRONG_SCORE, 3),
        ("Title⏎⏎4 6 hold⏎5 7 hold", Cause.NO_SUCH_FACE, 4),
        ("Ann: 4 6 hold⏎Ben: six⏎Ann: 4 hold", Cause.UNKNOWN_WORD, 2),
        ("Ann 4 folds⏎Ben 5 1", Cause.UNKNOWN_WORD, 1),
        ("Ann: 4 6 hold⏎Ben: 1⏎Ben: 3 hold", Cause.OUT_OF_TURN, 3),
        ("Ann: 4 6 hold, 5 1", Cause.OUT_OF_TURN, 1),
        ("Ann: 4 6 hold⏎Ann: 5 5 hold⏎Ben: 3 hold", Cause.OUT_OF_TURN, 2),
        ("Ann rolls 4⏎Ann rolls 1⏎Ann rolls 5⏎Ann holds⏎Ben rolls 1", Cause.OUT_OF_TURN, 3),
        ("Ann: 46h, 1, 5h, 6h⏎Ben: 1, 33h", Cause.OUT_OF_TURN, 1),
        ("Ann⏎463h⏎66h⏎55h", Cause.OUT_OF_TURN, 3),
        ("Ann 4/5⏎Ben: 1⏎Ann: 5 hold", Cause.NO_HOLD, 1),
        ("Cy 4/5⏎Ann: 1⏎Ben: 5 hold", Cause.UNKNOWN_WORD, 1),
        ("Ann: 4 6 hold, six⏎Ben: 5 1", Cause.UNKNOWN_WORD, 1),
        ("Ann: 6x1 hold", Cause.UNKNOWN_WORD, 1),
        ("2 hold; 6, 6 hold; 4 6 hold", Cause.NO_HOLD, 1),
        ("Ann: 4 6 hold⏎Ben: 5 1⏎Anne: 3 3 hold⏎Ben: 4 hold", Cause.OUT_OF_TURN, 4),
        ("463h,51⏎,44h⏎66h,1", Cause.UNEVEN_ROW, 2),
        ("Ben started⏎Ann⇥Ben⏎5 1⇥3 4 5", Cause.UNKNOWN_WORD, 1),
        ("Ann⇥Ben⏎5 1⇥3 4 5⏎(Ben went first)", Cause.UNKNOWN_WORD, 3),
        ("Ann 3 4⏎Ben 5 ? 4⏎Ann 2 1", Cause.UNKNOWN_WORD, 2),
        ("Ann 3 4⏎Ben 5 ~~4~~ 1", Cause.UNKNOWN_WORD, 2),
        ("Ann⇥Ben⏎4 1 3 hold⇥⏎5 hold⇥1", Cause.UNEVEN_ROW, 2),
        ("Ann⇥Ben⏎4⇥6h⇥55h", Cause.NO_HOLD, 2),
        ("Ann⇥Ben⏎46h⇥⏎55h⇥", Cause.UNEVEN_ROW, 3),
        ("Ann rolls 4⏎Ben: Hold? yes⏎Ben rolls 1", Cause.OUT_OF_TURN, 2),
        ("Ann: 4 6⏎Ben: 5 5⏎Lance: 34⏎Ben: 2 1", Cause.OUT_OF_TURN, 4),
        ('",' + "\ufdfa" * 8000, Cause.UNKNOWN_WORD, 1),
        ("Ann: 3 4⏎Ben: 6*2", Cause.UNKNOWN_WORD, 2),
        ("46h zilch⏎55h", Cause.UNKNOWN_WORD, 1),
        ("⇥".join("ABCDEFG") + "⏎" + "⇥".join(["4h"] * 7), Cause.TOO_MANY_PLAYERS, 0),
        ("Ann rolls 4⏎Ben holds", Cause.OUT_OF_TURN, 2),
        ("Ann: 4 1 3 hold⏎Ben: 5 1", Cause.ROLL_AFTER_BUST, 1),
        ("Ann⇥Ben⏎463h⇥51⏎⇥44h", Cause.UNEVEN_ROW, 3),
        ("Ann⇥Ben⇥Cy⏎463h⇥⇥51", Cause.UNEVEN_ROW, 2),
        ("Round,Ann,Ben⏎1,463h,⏎2,66h,⏎3,1,", Cause.UNEVEN_ROW, 3),
        ("1. 46h⏎2. 51⏎4. 66h", Cause.WRONG_ROUND, 3),
        ("Turn 1: 46h⏎Turn 3: 51", Cause.WRONG_ROUND, 2),
        ("Ann: 4 6 hold⏎Ben: 1⏎Ann wins!", Cause.NOT_WON, 3),
        ("⏎".join(f"P{number}: 1" for number in range(7)), Cause.TOO_MANY_PLAYERS, 0),
        (" " * (MAX_CHARACTERS + 1), Cause.TOO_MUCH_TEXT, 0),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_text_that_fits_no_game_gives_the_cause_and_the_line(text, cause, line):
    with pytest.raises(Unreadable) as refusal:
        read(text)
    assert (refusal.value.cause, refusal.value.line) == (cause, line)


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.__name__)
def test_any_game_in_any_layout_comes_back_as_itself_or_as_a_question(layout):
    answers = Counter()
    for seed in range(120):
        chance = random.Random(seed)
        opening = Position.opening(chance.choice([2, 2, 3, 4, 5, 6]), chance.choice(TARGETS))
        moves = random_moves(opening, chance, at_most=chance.choice([12, 25, 100]))
        while replay(opening, moves).rolls:
            moves.pop()
        if len(history(opening, moves)) < len(opening.banked):
            continue
        writer = Writer(chance, opening, moves)
        text = writer.write(layout)
        names = writer.names if writer.named else [""] * writer.players
        found = read(text, opening.target, 2 if writer.named else writer.players)
        assert (opening, moves, names) in [reading[:3] for reading in found], text
        answers[len(found) == 1] += 1
    assert answers[True] > 4 * answers[False]


@pytest.mark.parametrize("turn", ["{}", "{} hold", "hold {}", "{} points", "banks {}"])
def test_a_game_of_totals_is_never_taken_for_dice_without_a_question(turn):
    for seed in range(150):
        chance = random.Random(seed)
        points = [chance.choice([0, chance.randint(11, 26)]) for _ in range(chance.randint(1, 4))]
        nothing, mark = chance.choice(["0", "1", "bust"]), chance.choice(["\n", ", ", "; "])
        names = chance.choice([["", ""], ["Ann: ", "Ben: "]])
        cells = [turn.format(each) if each else nothing for each in [22, *points]]
        text = mark.join(names[index % 2] + cell for index, cell in enumerate(cells))
        try:
            answers = [told(reading) or Cause.ONLY_TOTALS for reading in read(text)]
        except Unreadable as fault:
            answers = [fault.cause]
        assert Cause.ONLY_TOTALS in answers, text


@quick
@given(games(players=(2, 3, 6), leaving=True))
def test_our_own_notation_is_never_a_question(game):
    opening, moves = game
    if moves:
        assert [each.moves for each in readings(write(opening, moves), opening)] == [moves]


_PIECES = [*"011234560h,=()/:.\t\n\n   ", "Ann:", "Ben", "22", "x1", " hold", "score", "bust"]
_PIECES += [" roll ", "round ", " - ", "wins", "total", "存", "|", "?", "points", "game"]


def test_any_jumble_is_a_legal_game_or_a_named_fault():
    chance = random.Random(0)
    for _ in range(3000):
        text = "".join(chance.choices(_PIECES, k=chance.randint(0, 14)))
        try:
            found = read(text)
        except Unreadable as fault:
            assert fault.line <= len(text.splitlines())  # noqa: PT017
            continue
        assert found[0].moves
        for each in found:
            assert not each.moves or replay(each.opening, each.moves).banked == each.scores


@quick
@given(st.text())
def test_text_in_any_script_is_read_or_refused(text):
    try:
        assert read(text)
    except Unreadable as fault:
        assert fault.cause in Cause  # noqa: PT017


@pytest.mark.parametrize("word", ["Plantarse", "Aufhören", "aufgehört", "S’arrêter", "停手"])
def test_the_sites_own_words_for_holding_are_read(word):
    (reading,) = read(f"Ann: 4 6 {word}⏎Ben: 5 1")
    assert told(reading) == "46h 51"
