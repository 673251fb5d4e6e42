from random import Random

import pytest

from piggame.display.designs import design_sentence
from piggame.engine.opponents import Design
from piggame.web import slow_work
from tests.guide.reading import words

PAGE = "/strategy/design/"
WATCH = "/strategy/design/watch/"


def chances(page):
    return {
        each["data-against"]: float(each["data-chance"]) for each in page.select("[data-against]")
    }


def fields(form):
    given = {}
    for each in form.select("input:not([type=radio]), input[checked]"):
        given.setdefault(each["name"], []).append(each["value"])
    return given


@pytest.mark.parametrize(
    ("query", "known"),
    [
        ("hold_at=24&rolls=4", [0.426063, 0.397382, 0.399053]),
        ("rolls=+３+&hold_at=+&chase=0&target=", [0.316734, 0.307522, 0.308871]),
        ("hold_at=21&chase=8&race_from=71", [0.545683, 0.5, 0.49539]),
    ],
)
def test_a_design_gets_its_known_chance_against_each_computer(get, query, known):
    found = chances(get(f"{PAGE}?{query}"))
    assert list(found) == ["piglet", "beginner", "steady", "perfect"]
    assert list(found.values())[1:] == pytest.approx(known, abs=1e-6)


def test_the_target_changes_the_game_that_is_scored(get):
    assert chances(get(f"{PAGE}?hold_at=21&chase=8&race_from=36&target=50"))["steady"] == 0.5


def test_the_page_opens_on_a_weak_strategy_and_keeps_the_computers_rules_to_itself(get):
    page = get(PAGE)
    assert chances(page)["beginner"] < 0.4
    assert "Holds at" not in page.text


def test_the_last_five_different_tries_stay_and_the_link_holds_only_the_latest(get):
    page = get(PAGE, {"target": 30})
    for hold_at in 11, 12, 13, 12, 14, 15:
        page = get(PAGE, fields(page.select_one("form.card")) | {"hold_at": hold_at})
    shown = [words(each) for each in page.select(".tries tbody th")]
    assert shown == [f"Hold at {points}." for points in (15, 14, 12, 13, 11)]
    link = page.select_one("#design-link")["href"]
    assert link == f"{PAGE}?hold_at=15&target=30"
    assert chances(get(link)) == chances(page)


def test_the_link_to_a_strategy_with_every_part_off_opens_that_strategy(get):
    link = get(f"{PAGE}?rolls=&target=30").select_one("#design-link")["href"]
    assert "Keep rolling until holding wins." in get(link).text


def test_a_timid_strategy_is_shown_to_hold_too_soon_and_a_reckless_one_to_roll_too_long(get):
    timid, reckless = get(f"{PAGE}?hold_at=10"), get(f"{PAGE}?hold_at=0")
    assert [words(each) for each in timid.select(".costliest dd")] == ["0", "0", "10"]
    assert "Your strategy holds here" in timid.text
    assert "Your strategy rolls here" in reckless.text
    assert timid.select("path.far-too-soon")
    assert not reckless.select("path.far-too-soon, path.too-soon")


def test_a_part_that_does_nothing_says_so(get):
    assert "Aiming higher does nothing" in get(f"{PAGE}?rolls=3&chase=5&target=30").text


@pytest.mark.parametrize("typed", ["-1", "101", "2.5", "five"])
def test_a_wrong_part_is_named_and_nothing_is_lost(get, typed):
    page = get(PAGE, {"hold_at": 17, "rolls": typed, "tried": "d9-0-0-0"}, status=400)
    assert "The number of rolls must be a whole number from 0 to 100." in page.text
    kept = fields(page.select_one("form.card"))
    assert (kept["hold_at"], kept["rolls"], kept["tried"]) == (["17"], [typed], ["d9-0-0-0"])
    assert not chances(page)


def test_a_full_queue_leaves_the_form_filled_in(get, monkeypatch):
    monkeypatch.setattr(slow_work, "QUEUE", slow_work.Queue(slow_work.start_process, places=0))
    page = get(f"{PAGE}?hold_at=17", status=503)
    assert "Wait a few seconds" in page.text
    assert page.select_one("[name=hold_at]")["value"] == "17"


def test_a_watched_game_follows_the_design_and_its_seed(get):
    query = {"rolls": 2, "target": 30, "opponent": "piglet", "seed": 4}
    page = get(WATCH, query)
    assert page.select("#turns") == get(WATCH, query).select("#turns")
    assert page.select("#turns") != get(WATCH, query | {"seed": 6}).select("#turns")
    assert max(len(turn.select(".die")) for turn in page.select("#turns .seat-0")) == 2
    assert "It holds after 2 rolls." in page.text
    assert int(words(page.select(".banked")[-1]).split()[-1]) >= 30


@pytest.mark.parametrize("path", [PAGE, WATCH])
def test_no_address_breaks_the_page(client, path):
    names = ["hold_at", "rolls", "chase", "race_from", "tried", "opponent", "seed"]
    values = ["", " ", "0", "1", "2", "100", "-1", "²", "\0", "<b>", "9" * 5000, "perfect"]
    random = Random(path)
    for _ in range(30):
        query = {name: random.choice(values) for name in random.sample(names, 2)}
        assert client.get(path, query | {"target": 30}).status_code in {200, 400}, query


@pytest.mark.parametrize(
    ("design", "sentence"),
    [
        (Design(chase=3, race_from=50), "Keep rolling until holding wins."),
        (Design(rolls=1, chase=3), "Hold after 1 roll."),
        (
            Design(21, 5, 8, 71),
            "Hold at 21, or after 5 rolls. Aim 1 higher for every 8 points behind, and lower when "
            "ahead. Once anyone has 71, roll for the win.",
        ),
    ],
)
def test_a_design_is_worded_by_the_parts_that_have_an_effect(design, sentence):
    assert design_sentence(design) == sentence
