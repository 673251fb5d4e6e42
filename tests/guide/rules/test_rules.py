import json

import pytest

from tests.guide.reading import words


def test_the_scoring_example_reads_as_plain_text(get):
    text = words(get("/rules/").select_one("#example"))
    assert "35 banked. You roll 4, then 6, then 3, which makes a turn total of 13" in text
    assert "The 13 join your 35, and you have 48 banked" in text
    assert "roll a 5. The turn total is 18 and you choose again. Hold now and you have 53" in text
    assert "roll a 1. The turn total drops to 0 and you still have 35" in text


def test_the_winning_example_must_still_be_held(get):
    text = words(get("/rules/").select_one("#winning"))
    assert "With 92 banked, you roll 5 and 6 for 11. Hold, and you win with 103" in text
    assert "a 1 would still leave you on 92" in text


def test_only_the_stake_changes_from_roll_to_roll(get):
    assert [words(gain) for gain in get("/rules/").select(".stakes strong")] == ["+2.8", "−0.5"]


@pytest.mark.parametrize(
    ("branch", "totals"),
    [
        ("", "Banked 35 Turn total 13"),
        ("hold", "Banked 48 Turn total 0"),
        ("five", "Banked 35 Turn total 18"),
        ("five-hold", "Banked 53 Turn total 0"),
        ("bust", "Banked 35 Turn total 0"),
        ("nonsense", "Banked 35 Turn total 13"),
    ],
)
def test_the_small_board_shows_each_branch_with_or_without_htmx(get, branch, totals):
    page = get("/rules/", {"then": branch})
    partial = get("/rules/", {"then": branch}, headers={"HX-Request": "true"})
    assert words(page.select_one(".example-totals")) == totals
    assert words(partial) == words(page.select_one("#example-board"))


def test_a_cache_cannot_mistake_the_partial_for_the_page(client):
    assert "HX-Request" in client.get("/rules/")["Vary"]


def test_the_structured_questions_are_the_visible_ones(get):
    page = get("/rules/")
    data = json.loads(page.select_one("script[type='application/ld+json']").text)
    structured = [(each["name"], each["acceptedAnswer"]["text"]) for each in data["mainEntity"]]
    visible = [(words(h3), words(h3.find_next("p"))) for h3 in page.select("#questions h3")]
    assert data["@type"] == "FAQPage"
    assert structured == visible
    assert len(visible) == 4


@pytest.mark.parametrize(("asked", "players"), [("2", 2), ("6", 6), ("", 4), ("9", 4)])
def test_the_score_sheet_gives_each_player_two_columns(get, asked, players):
    first_round = get("/rules/score-sheet/", {"players": asked}).select("tbody tr")[-1]
    assert len(first_round.select("td")) == 2 * players


def test_the_part_on_friends_names_the_buttons_that_they_press(get):
    [friends] = [each for each in get("/rules/").select("li") if "In a friend room" in each.text]
    assert [each.text for each in friends.select("b")][1:] == ["Ready to play", "Start game"]
