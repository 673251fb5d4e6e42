import random

import pytest

from piggame.engine import notation
from piggame.engine.rules import Position, replay
from piggame.models import Result
from piggame.web.refusals import Stale

pytestmark = pytest.mark.stack


@pytest.fixture
def table(owner):
    named = {"name_1": "Ana", "name_2": "Ben", "name_3": "Cy"}
    return owner.open("/play/together/").press("Start game", die="own", target=30, **named)


def tap(table, taps):
    for each in taps:
        table.press({"h": "Hold", "u": "Undo"}.get(each, each))
    return table


def test_the_board_has_six_faces_and_does_the_sums(table):
    assert [each["value"] for each in table.board.select("button[name=face]")] == list("123456")
    assert table.button("Roll") is None
    assert not table.can_press("Hold")
    assert not table.can_press("Undo")
    assert tap(table, "446h51").banked == [14, 0, 0]
    assert "Cy’s turn" in table.text


def test_undo_goes_back_a_tap_at_a_time_from_the_win_to_the_start(table):
    seen = [table.board["data-game"]]
    seen += [tap(table, each).board["data-game"] for each in "4h166666h"]
    assert table.board["data-winner"] == "2"
    assert [tap(table, "u").board["data-game"] for _ in seen[1:]] == seen[-2::-1]
    assert not table.board.has_attr("data-winner")
    assert tap(table, "u").status == 409
    assert "nothing to undo" in table.text


@pytest.mark.parametrize(
    ("taps", "said"),
    [
        ("4u", "Took back the 4. Now 0 at risk, 0 banked."),
        ("46hu", "Took back the Hold. Now 10 at risk, 0 banked."),
        ("4h1161u", "Took back the 1. Now 6 at risk, 4 banked."),
        ("46huu", "Took back the 6. Now 4 at risk, 0 banked."),
        ("46u5", "Ana rolled a 5. Now 9 at risk, 0 banked."),
    ],
)
def test_undo_says_what_it_took_back_until_the_next_tap(table, taps, said):
    assert tap(table, taps).board.select_one("#commentary").text == said
    assert table.board.has_attr("data-undone") == taps.endswith("u")
    assert table.board.select_one("#note").text == ""  # on a small phone it would hide those words


def test_the_keys_outlast_the_game_but_only_undo_works(table):
    tap(table, "66666h")
    keys = [*"123456", "Hold", "Undo"]
    assert all(map(table.button, keys))
    assert list(filter(table.can_press, keys)) == ["Undo"]
    assert table.press("6").board["data-game"] == "66666h"
    assert "already over" in table.text


def test_a_press_from_any_earlier_board_is_never_played(table):
    chance, earlier, played = random.Random(12), [], []
    for _ in range(25):
        earlier.append(table.moment)
        choice = chance.choice("12u" + "h" * table.can_press("Hold") if played else "12")
        played = played[:-1] if choice == "u" else [*played, choice]
        tap(table, choice)
        for moment in earlier[-1], chance.choice(earlier):
            late = chance.choice([{"do": "roll", "face": 6}, {"do": "hold"}, {"do": "undo"}])
            assert table.post(table.url, htmx=True, **late, **moment).status_code == Stale.status
        assert table.refresh().board["data-game"].replace(" ", "") == "".join(played)
        assert table.moment not in earlier
    position = replay(Position.opening(3, 30), notation.parse("".join(played)))
    assert table.banked == list(position.banked)


@pytest.mark.parametrize("face", [None, "", "0", "7", "six", "9" * 5000])
def test_a_roll_needs_a_face_that_a_die_has(table, face):
    given = {} if face is None else {"face": face}
    answer = table.post(table.url, htmx=True, do="roll", **given, **table.moment)
    assert (answer.status_code, "from 1 to 6" in answer.text) == (400, True)


@pytest.mark.parametrize("press", [{"do": "roll", "face": 6}, {"do": "undo"}])
def test_the_sites_die_can_be_neither_chosen_nor_undone(start, press):
    owner = start(played="4")
    assert owner.post(owner.url, **press, **owner.moment).status_code == 409
    assert owner.refresh().board["data-game"] == "4"


def test_the_end_says_whose_dice_they_were_and_leads_to_the_review(table):
    tap(table, "66666h")
    review = table.page.select_one("#review")["href"]
    assert "table’s own die" in table.board.text
    for address in table.url, f"{table.url}dice/":
        assert "table’s own die" in table.open(address).text
        assert "rigged" not in table.text
        assert not table.page.select("#secret, #fingerprint")
    assert len(table.open(review).page.select("[data-luck]")) == 3
    assert not Result.objects.exists()


def test_a_rematch_keeps_the_die_and_the_names_and_passes_the_start_on(table):
    tap(table, "66666h").press("Rematch")
    assert table.board.has_attr("data-own-die")
    assert "Ben’s turn" in table.text


def test_a_win_that_was_undone_is_not_in_the_tally(table):
    first = tap(table, "66666h").url
    table.press("Rematch").open(first)
    tap(table, "u166666h").press("Rematch")
    tallies = tap(table, "66666h").page.select(".tally")
    assert [each.text for each in tallies] == ["0 wins", "2 wins", "0 wins"]
