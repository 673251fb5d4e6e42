import re
from itertools import product

import pytest

from guide.strategy.hold_map import hold_map
from piggame.engine.switches import switches
from tests.guide.reading import rows, words


@pytest.mark.parametrize(
    ("query", "win", "best"),
    [
        ("you=41&opponent=49&turn=27", "0.655582", "roll"),
        ("you=41&opponent=49&turn=22", "0.602305", "hold"),
        ("you=４１&opponent=+49&turn=22", "0.602305", "hold"),
        ("you=22&opponent=", "0.694099", "roll"),
        ("you=92&opponent=60&turn=150", "1.000000", "hold"),
        ("target=30", "0.567915", "roll"),
    ],
)
def test_a_position_gets_its_best_move_and_its_chance(get, query, win, best):
    (answer,) = get(f"/strategy/?{query}").select("[data-win]")
    assert (answer["data-win"], answer["data-best"]) == (win, best)
    assert words(answer).startswith(best.capitalize())


def test_choosing_a_language_keeps_the_opening_question(get):
    assert get("/strategy/?lang=en").select_one("[name=turn]")["value"] == "22"


def test_the_answer_lists_every_total_to_hold_on(get):
    answer = words(get("/strategy/?you=41&opponent=49").select_one(".advice"))
    assert "hold on 22 to 26, 28 to 56 and 59 or more." in answer


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (
            "turn=1",
            "A turn total cannot be 1, because rolling a 1 ends the turn. Try 0, or 2 or more.",
        ),
        ("you=100", "Your score must be a whole number from 0 to 99."),
        ("opponent=30&target=30", "Their score must be under 30, or the game is over."),
        ("turn=-1", "Turn total must be a whole number from 0 to 999."),
        ("target=40", "The target must be 30, 50 or 100."),
    ],
)
def test_an_impossible_position_gets_a_message_and_no_answer(get, query, message):
    page = get(f"/strategy/?{query}", status=400)
    assert words(page.select_one(".error")) == message
    assert not page.select("[data-win]")
    assert page.select("#lab .bar")


def test_a_wrong_rule_silences_only_the_lab(get):
    page = get("/strategy/?hold_at=1", status=400)
    assert words(page.select_one("#lab .error")).startswith("Hold at must be")
    assert page.select("[data-win]")
    assert not page.select("#lab .bar")


def test_each_form_keeps_what_was_entered_in_the_other(get):
    page = get("/strategy/?you=1&opponent=2&turn=3&target=50&hold_at=25")
    for form in page.select("main form"):
        sent = form.select("input:not([type=radio], [name=seed]), input[checked]")
        assert sorted(int(field["value"]) for field in sent) == [1, 2, 3, 25, 50]


def test_the_lab_gives_the_known_figures_for_hold_at_20(get):
    turn, means, games = map(rows, get("/strategy/").select("#lab table"))
    assert turn[0] == ["0", "62.4541%"]
    assert ["20", "8.1418"] in means
    assert games[1] == ["Beginner", "53.47%", "46.53%", "50.00%"]
    assert games[3] == ["Perfect", "49.17%", "42.85%", "46.01%"]


def test_a_threshold_past_the_target_plays_as_holding_to_win(get):
    far, exact = (get("/strategy/", {"target": 30, "hold_at": n}) for n in (100, 30))
    assert rows(far.select("#lab table")[-1]) == rows(exact.select("#lab table")[-1])


def cells_in(outline, target):
    runs = [map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)", outline)]
    return {(x + step, target - y) for x, y, width in runs for step in range(width)}


@pytest.mark.parametrize(("target", "step"), [(50, 1), (100, 3)])
def test_the_map_draws_each_pair_of_scores_where_the_engine_puts_it(target, step):
    drawn = hold_map(target)
    fresh = {pair: switches(*pair, target) for pair in product(range(0, target, step), repeat=2)}
    (band,) = (region for region in drawn.regions if region.label == "15 to 19")
    assert cells_in(band.outline, target) & fresh.keys() == {
        pair for pair, (first, *_) in fresh.items() if 15 <= first < min(20, target - pair[0])
    }
    assert cells_in(drawn.rolls_again_outline, target) & fresh.keys() == {
        pair for pair, totals in fresh.items() if len(totals) > 1
    }


def test_the_map_has_a_table_for_those_who_cannot_see_it(get):
    table = rows(get("/strategy/").select_one("#map table"))
    assert table[0][:2] == ["0", "21"]
    assert table[5][5] == "22*"
    assert set(table[9][1:]) == {"–"}


def test_a_game_to_30_needs_no_map(get):
    assert "rolls until holding wins" in words(get("/strategy/?target=30").select_one("#map"))
