"""Pastes as people write them. In these tables ⏎ is a new line, ⇥ a tab, and | parts the boxes."""

import cProfile
import pstats
import re
from random import Random

import pytest

from guide.sheet.filler import fill
from guide.sheet.scoring import MAX_TURNS, Sheet, score
from piggame.engine.history import history
from piggame.engine.rules import TARGETS, Position, replay
from tests.guide.sheet.writing import LAYOUTS, Writer
from tests.piggame.engine.games import random_moves


def filled(text, **options):
    return fill(text.replace("⏎", "\n").replace("⇥", "\t"), Sheet(**options))


def boxes(sheet):
    return "|".join(sheet.turns).replace(" ", "")


def marked(unused):
    return [(each.line, *(text for text, is_so in each.pieces() if is_so)) for each in unused]


def differences(sheet):
    return [(written.total, box.points, box.banked) for written, box in score(sheet).differences()]


@pytest.mark.parametrize(
    "text",
    [
        "Ann: 4 6 3⏎Ben: 5 1⏎⏎ann: 2 1⏎BEN: 6 6",
        "Ann: 4 6 3, 2 1⏎Ben: 5 1, 6 6",
        "Ann: 463 21⏎Ben: 51 66",
        "Ann - 4,6,3 / 2,1⏎Ben - 5,1 / 6,6",
        "Ann:⏎4 6 3⏎2 1⏎Ben:⏎5 1⏎6 6",
        "Ann vs Ben⏎4 6 3⏎5 1⏎2 1⏎6 6",
        "Ann: ⚃⚅⚂ hold⏎Ben: ٥ ١⏎Ann：２、１⏎Ben: six six",
        "Ann 4 6 3 13⏎Ben 5 1 0⏎Ann 2 1 13⏎Ben 6 6 12",
        "Ann,4,6,3⏎Ben,5,1⏎Ann,2,1⏎Ben,6,6",
        "R1: Ann 4 6 3, Ben 5 1⏎R2: Ann 2 1, Ben 6 6",
        "Ann: R1: 4 6 3 R2: 2 1⏎Ben: R1: 5 1 R2: 6 6",
        "Round 1 - Ann: 4 6 3 - Ben: 5 1⏎Rd 2 - Ann: 2 1 - Ben: 6 6",
        "1. Runde⏎Ann: 4, 6, 3 – Stopp⏎Ben: 5, 1 – Pech⏎2. Runde⏎Ann: 2, 1⏎Ben: 6, 6",
        "Manche 1 : Ann 4-6-3 ; Ben 5-1⏎Manche 2 : Ann 2-1 ; Ben 6-6",
        "第一轮⏎Ann：463⏎Ben：51⏎第二轮⏎Ann：21⏎Ben：66",
        "[12/05/2025, 18:03] Ann: 463⏎12/05/25, 6:04 PM - Ben: 51⏎18:05 Ann: 21⏎18:06 Ben: 66",
        "Round,Ann,Ben⏎R1,4 6 3,5 1⏎,,⏎R2,2 1,6 6⏎Total,13,12",
        "Ronda;Ann;Puntos;Ben;Puntos⏎1;4,6,3;13;5,1;0⏎2;2,1;13;6,6;12",
        "| # | Ann | Ben |⏎|--|--|--|⏎| 1 | 4 6 3 hold | 5 1 |⏎| 2 | 2 1 | 6 6 |",
        "Name⇥1⇥2⇥Total⏎Ann⇥463⇥21⇥13⏎Ben⇥51⇥66⇥12",
        "Ann      Ben⏎4 6 3    5 1⏎2 1      6 6",
        'Player,Rolls,Total⏎Ann,"4,6,3",13⏎Ben,"5,1",0⏎Ann,"2,1",0⏎Ben,"6,6",12',
        "Ann: 4 6 3, 2 1 = 13⏎Ben: 5 1, 6 6 = 12",
        "1. Ann 4 6 3 (13) Ben 5 1 (0)⏎2. Ann 2 1 (13) Ben 6 6 (12)",
        "Ann 4 6 3 stop⏎Ben 5 1 oops⏎Ann 2 1⏎Ben 6 6 stop⏎Ann 13 Ben 12",
        "Round⇥Ann⇥Running⇥Ben⇥Running⏎1⇥4 6 3⇥13⇥5 1⇥0⏎2⇥2 1⇥13⇥6 6⇥12",
        "Round,Ann,Ann so far,Ben,Ben so far⏎1,463,13,51,0⏎2,21,13,66,12",
        "Round,Player 1: Ann,Player 2: Ben⏎1,463,51⏎2,21,66",
        "Round⇥Name: Ann⇥⇥Name: Ben⏎⇥Rolls⇥Banked⇥Rolls⇥Banked⏎1⇥463⇥13⇥51⇥0⏎2⇥21⇥13⇥66⇥12",
        "Rolls,Player⏎463,Ann⏎51,Ben⏎21,Ann⏎66,Ben",
        "Player,Roll 1,Roll 2,Roll 3⏎Ann,4,6,3⏎Ben,5,1,⏎Ann,2,1,⏎Ben,6,6,",
    ],
)
def test_lists_and_tables_fill_the_same_sheet_with_nothing_left_over(text):
    sheet, unused = filled(text)
    assert (sheet.names, boxes(sheet)) == (["Ann", "Ben"], "463|51|21|66")
    assert (unused, differences(sheet)) == ([], [])


@pytest.mark.parametrize(
    "text",
    [
        "Mia rolled a 4, then a 5, then stopped. Tom rolled a 6 and a 1.",
        "Mia tira un 4 y un 5 y se planta. Lleva 9 puntos.⏎Tom tira un 6 y un 1.",
        "Mia würfelt 4 und 5 und hört auf. Sie hat jetzt 9 Punkte.⏎Tom würfelt 6, dann eine 1.",
        "Mia hat eine 4 gewürfelt⏎Mia hat eine 5 gewürfelt⏎Mia hält⏎Tom hat 6 und 1 gewürfelt",
        "Mia a fait 4, 5 et s’arrête. Son score est de 9.⏎Tom a fait 6 puis 1.",
        "Mia掷出4、5，然后停止。他的得分是9。⏎Tom掷出6、1。",
        "Turno de Mia⏎Dado: 4⏎Dado: 5⏎Se planta⏎Turno de Tom⏎Dado: 6⏎Dado: 1",
        "Mia ist dran⏎Wurf: 4⏎Nochmal? j⏎Wurf: 5⏎Nochmal? n⏎Tom ist dran⏎Wurf: 6⏎Wurf: 1",
        "Au tour de Mia⏎Dé : 4⏎Dé : 5⏎garde⏎Au tour de Tom⏎Dé : 6⏎Dé : 1",
        "轮到Mia⏎骰子：4⏎骰子：5⏎存分⏎轮到Tom⏎骰子：6⏎骰子：1",
        "-- Mia's turn --⏎You rolled 4⏎(r)oll or (h)old? r⏎You rolled 5⏎(r)oll or (h)old? h⏎"
        "Mia now has 9 points⏎-- Tom's turn --⏎You rolled 6⏎You rolled 1",
        "player=Mia roll=4⏎player=Mia roll=5⏎player=Mia hold⏎player=Tom roll=6⏎player=Tom roll=1",
        "18:03:11 INFO \x1b[32mMia\x1b[0m rolled 4, 5⏎18:03:12 INFO Tom rolled 6, 1",
        "Mia: roll 4, roll 5: hold⏎Tom: 6 1",
        "Mia rolled 4⏎Mia rolled 5⏎Mia decides to hold. Mia's score: 9⏎Tom rolled 6, 1",
        "Mia's turn⏎You rolled 4⏎Enter 1 to roll, 2 to hold: 1⏎You rolled 5⏎"
        "Enter 1 to roll, 2 to hold: 2⏎Tom's turn⏎You rolled 6. 1) Hold 2) Roll > 2⏎You rolled 1",
        "Mia rolls 4 (turn: 4, total: 0)⏎Mia rolls 5 (turn: 9, total: 0)⏎Mia holds (total: 9)⏎"
        "Tom rolls 6, 1",
        "Mia rolled 4 -> 4⏎Mia rolled 5 -> 9⏎Mia holds⏎Tom rolled 6 [6]⏎Tom rolled 1 [0]",
        "Mia = 4 5⏎Tom = 6 1",
    ],
)
def test_so_do_stories_and_logs_in_every_language(text):
    sheet, unused = filled(text)
    assert (sheet.names, boxes(sheet)) == (["Mia", "Tom"], "45|61")
    assert (unused, differences(sheet)) == ([], [])


@pytest.mark.parametrize(
    "text",
    [
        "Roll: 4⏎Roll: 5⏎Turn total: 9⏎Roll: 1⏎Turn total: 0",
        "Roll: 4⏎Turn total: 4⏎Roll: 5⏎Turn total: 9⏎New score: 9⏎Roll: 1",
        "It is player 1's turn.⏎Roll: 4⏎Roll: 5⏎Player 1 score: 9⏎Player 2 score: 0⏎"
        "It is player 2's turn.⏎Roll: 1",
    ],
)
def test_a_log_need_not_say_hold(text):
    sheet, unused = filled(text)
    assert (boxes(sheet), unused, differences(sheet)) == ("45|1", [], [])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("第1轮：小明 46，小红 51", ["小明", "小红"]),
        ("ann 46, ben 51", ["ann", "ben"]),
        (
            "Your turn⏎Rolled 4. Turn total 4. Roll or hold? r⏎Rolled 6. Turn total 10. "
            "Roll or hold? h⏎Computer's turn⏎Rolled 5⏎Rolled 1",
            ["You", "Computer"],
        ),
    ],
)
def test_players_are_found_without_a_colon_or_a_capital(text, names):
    sheet, unused = filled(text)
    assert (sheet.names, sheet.turns, unused) == (names, ["46", "51"], [])


@pytest.mark.parametrize(
    ("text", "turns"),
    [
        ("Ann: 4 6, 5 1, 3 3 = 16⏎Ben: 2 2, 6 6, 1 = 16", "46|22|51|66|33|1"),
        ("Ann: 4 6 / 5 1 / 3 3 = 16⏎Ben: 2 2 | 6 6 | 1 = 16", "46|22|51|66|33|1"),
        ("Ann: 4 6, 5, 3 3 (21)⏎Ben: 2 2, 6, 1 (10)", "46|22|5|6|33|1"),
        ("Ann: 6 6 6 5⏎Ben: 6 6 6 6⏎Ann 23 - Ben 24", "6665|6666"),
        ("Ann: 6 6 6 5⏎Ben: 2 3⏎Ann 23 - Ben 5⏎Ann: 1⏎Ben: 5", "6665|23|1|5"),
        ("Ann: 6 6 6 5⏎Ben: 2 3⏎Ann: 23⏎Ben: 5", "6665|23"),
        ("Ann: 463⏎Ben: 6 6⏎Final scores⏎Ann 13⏎Ben 12", "463|66"),
        ("Ann: 4 6 3⏎Ben: 66⏎Ann: 2 1⏎Ben: 55", "463|66|21|55"),
        ("Ann - 4, 6, 3 - 13⏎Ben - 5, 1 - 0⏎Ann - 2, 2 - 17⏎Ben - 2, 3 - 5", "463|51|22|23"),
    ],
)
def test_totals_are_told_from_dice_by_their_writers_habits(text, turns):
    sheet, unused = filled(text)
    assert (boxes(sheet), unused, differences(sheet)) == (turns, [], [])


def test_a_total_that_could_as_well_be_a_die_is_listed():
    sheet, unused = filled("Ann 4 6 3 13⏎Ben 2 3 5⏎Ann 2 2 17⏎Ben 6 6 17")
    assert (score(sheet).totals, marked(unused)) == ((17, 17), [(2, "5")])
    sheet, unused = filled("Ann⇥Ben⏎4 6 3⇥6 6⏎5 5⇥6 6⏎23⇥24")
    assert (score(sheet).totals, marked(unused)) == ((23, 24), [(4, "23\t24")])


@pytest.mark.parametrize("between", [" ", "", ",", ", ", ";", "/", "|", "-", " - ", "+", ".", "⇥"])
def test_any_usual_separator_parts_dice(between):
    turns = [between.join(dice) for dice in ("463", "51", "22")]
    assert boxes(filled("Ann: {}⏎Ben: {}⏎Ann: {}".format(*turns)).sheet) == "463|51|22"
    assert boxes(filled("⏎".join(turns)).sheet) == "463|51|22"


@pytest.mark.parametrize(
    "names", ["X O", "An Su", "P1 P2", "Lance me", "R2D2 O’Neil", "小明 مريم", "🐺 🐷"]
)
def test_a_name_may_look_like_something_else(names):
    sheet, _ = filled("{0}: 4 6⏎{1}: 5 1⏎{0}: 3 X".format(*names.split()))
    assert (sheet.names, boxes(sheet)) == (names.split(), "46|51|3X")


@pytest.mark.parametrize("cell", ["", "Forgot", "??", "n/a", "4 7", "4 1 3"])
@pytest.mark.parametrize("box", range(5))
@pytest.mark.parametrize("delimiter", ",;⇥")
def test_a_cell_lands_in_its_own_box_whatever_it_holds(cell, box, delimiter):
    turns = ["4 6", "5 1", "2 1", "6 6", "3 3", "4 4"]
    turns[box] = cell
    rows = [["Round", "Ann", "Ben"], *([str(n + 1), *turns[2 * n : 2 * n + 2]] for n in range(3))]
    sheet, _ = filled("⏎".join(map(delimiter.join, rows)))
    assert (sheet.names, boxes(sheet)) == (["Ann", "Ben"], "|".join(turns).replace(" ", ""))
    assert [each.number for each in score(sheet).faulty] == [box]


def test_columns_of_scores_need_no_headings():
    sheet, _ = filled("1⇥4 hold⇥4⇥5 hold⇥5⏎2⇥2 6 4 hold⇥16⇥1⇥5⏎3⇥6 hold⇥22⇥6 hold⇥11")
    assert (boxes(sheet), differences(sheet)) == ("4|5|264|1|6|6", [])


@pytest.mark.parametrize(
    ("text", "box"),
    [
        ("Ann: 4 6⏎Ben:⏎Ann: 5 5⏎Ben: 2 1", 1),
        ("Ann: 4 6⏎Ben: 1⏎Ben: 3", 2),
        ("Ann: 4 6⏎Ben: 4 _ 2", 1),
        ("Ann rolls two 6s and holds⏎Ben rolls 1", 0),
        ("Ann rolls 4, rolls ? and holds⏎Ben rolls 1", 0),
    ],
)
def test_a_turn_that_is_missing_or_unclear_is_left_for_a_person(text, box):
    assert [each.number for each in score(filled(text).sheet).faulty] == [box]


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("Game 2⏎⏎Ann: 4 6⏎Ben: 5 1⏎Great fun", [(1, "Game 2"), (5, "Great fun")]),
        ("3/4/25⏎4 6⏎forgot⏎5 1", [(1, "3/4/25"), (3, "forgot")]),
        ("Ann: 4 6 # great⏎Ben: 5 1 ugh", [(1, "# great"), (2, "ugh")]),
        ("Ann: 4 6 # she is 6⏎Ben: 5 1", [(1, "# she is 6")]),
        ("Ann: 4 6 (dropped the die 2 times)⏎Ben: 5 1", [(1, "(dropped the die 2 times)")]),
        ("Ann (age 6): 4 6⏎Ben: 5 1", [(1, "(age 6)")]),
        ("Ann: 4 6⏎(should have rolled 1 more)⏎Ben: 5 1", [(2, "(should have rolled 1 more)")]),
        ("Ann: 4 6 - should have rolled 1 more⏎Ben: 5 1", [(1, "should have rolled 1 more")]),
        ("Ann: 4 6⏎lost a turn here 4 4⏎Ben: 5 1", [(2, "lost a turn here 4 4")]),
        ("Ann：４６（真 好）⏎Ben: 5 1", [(1, "（真 好）")]),
        ("Ann rolls 4, 6 and something⏎Ben rolls 5, 1", [(1, "something")]),
        ("Ann,Ben,Notes⏎4 6,5 1,Ben sneezed 2 times", [(2, "Ben sneezed 2 times")]),
        ("Ann,Ben,Mood⏎4 6,5 1,happy", [(2, "happy")]),
        ("Round,Ann 87,Ben⏎1 again,4 6,5 1", [(1, "Ann 87"), (2, "1 again")]),
        ("Ann⇥Ben⏎46⇥51⇥55h", [(2, "55h")]),
    ],
)
def test_what_is_not_used_is_listed_by_its_line(text, listed):
    sheet, unused = filled(text)
    assert (boxes(sheet), marked(unused)) == ("46|51", listed)


def test_so_is_what_the_sheet_has_no_room_for():
    seven = "⏎".join(f"{name}: 4 6" for name in "ABCDEFG")
    assert marked(filled(seven).unused) == [(7, "G: 4 6")]
    assert marked(filled("5 1⏎" * MAX_TURNS + "4 6").unused) == [(MAX_TURNS + 1, "4 6")]


@pytest.mark.parametrize(
    ("text", "both_figures"),
    [
        ("Ann: 4 6 3 = 14⏎Ben: 5 1 = 0", (14, 13, 13)),
        ("Ann: 4 6⏎Ben: 1⏎Ann: 2 2 (15)", (15, 4, 14)),
        ("Ann: 4 6⏎Ben: 1⏎Score: Ann 12, Ben 0", (12, 10, 10)),
        ("Ann rolls 4, 5 and holds. Her score is 8.⏎Ben rolls 1.", (8, 9, 9)),
        ("Ann,Banked,Ben,Banked⏎4 6,10,5 5,11", (11, 10, 10)),
    ],
)
def test_a_written_total_that_differs_is_given_with_ours(text, both_figures):
    assert differences(filled(text).sheet) == [both_figures]


def written_games(layout, seeds):
    for random in map(Random, range(seeds)):
        opening = Position.opening(random.choice([2, 2, 3, 4, 5, 6]), random.choice(TARGETS))
        moves = random_moves(opening, random, at_most=60)
        while replay(opening, moves).rolls:
            moves.pop()
        if len(history(opening, moves)) >= 2 * len(opening.banked):
            writer = Writer(random, opening, moves)
            yield writer, writer.write(layout)


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.__name__)
def test_nine_games_in_ten_come_back_whole_from_any_layout(layout):
    """The rest are such as "5 5", where a total cannot be told from a die."""
    are_whole = []
    for writer, text in written_games(layout, 60):
        players = 2 if writer.named else writer.players
        sheet, _ = filled(text, target=writer.opening.target, players=players)
        has_names = not writer.named or sheet.names == writer.names
        are_whole.append(has_names and score(sheet).moves == writer.moves)
    assert sum(are_whole) >= 0.9 * len(are_whole) > 20


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.__name__)
def test_a_number_added_after_any_die_is_never_lost(layout):
    for writer, text in written_games(layout, 30):
        at = writer.random.choice([die.end() for die in re.finditer(r"[1-6１-６](?!\w)", text)])
        sheet, unused = filled(f"{text[:at]} 987 {text[at:]}")
        assert "987" in repr([sheet.names, sheet.turns, marked(unused)]), (text, at)


def test_any_jumble_fills_a_sheet_that_can_be_scored():
    pieces = [*'011234560h,;=()/:.|?"-\t\n\n\r   ', "Ann:", "Ben", "22", "x", " hold", "score"]
    pieces += ["bust", " roll ", "round ", " - ", "wins", "Total", "存", " vs ", "Player", "²"]
    random = Random(0)
    for _ in range(1500):
        text = "".join(random.choices(pieces, k=random.randint(0, 24)))
        sheet, unused = filled(text)
        assert len(score(sheet).totals) == sheet.players
        assert all(line <= len(text.splitlines()) for line, *_ in marked(unused))


@pytest.mark.parametrize("part", ["4 6\n", "Ann: 4 ", "4,5\t", "Ann rolls 4. ", "a:", "Ann\n4\n"])
def test_its_work_grows_in_line_with_the_text(part):
    def calls(times):
        with cProfile.Profile() as profile:
            filled(part * times)
        return pstats.Stats(profile).total_calls

    assert calls(400) < 4.5 * calls(100)
