"""From a typed text or a link to the game that is reviewed."""

import pytest
from bs4 import BeautifulSoup

from guide.review.asking import explain
from piggame.display.review_links import review_url
from piggame.engine.reading.faults import Cause, Unreadable
from piggame.engine.reading.reader import MAX_CHARACTERS
from tests.guide.reading import words

pytestmark = pytest.mark.django_db

TOTALS = "Ann: 22 hold\nBen: 1\nAnn: 24 hold\nBen: 23 hold\nAnn: 6 hold"


@pytest.fixture(params=["get", "post"])
def review(request, client):
    def send(game, status=200, **fields):
        response = getattr(client, request.param)("/review/", {"game": game, **fields}, follow=True)
        assert response.status_code == status
        return BeautifulSoup(response.text, "html.parser")

    return send


def players(page):
    return [(each.bdi.text, int(each["data-banked"])) for each in page.select("[data-luck]")]


def problem(page):
    return words(page.select_one("[role=alert]"))


def test_with_no_game_the_page_asks_for_one(get):
    page = get("/review/")
    assert page.select("form[method=post] textarea[name=game]")
    assert not page.select(".error, [data-luck]")


def test_the_review_opens_with_what_was_read(review):
    page = review("Ann: 6 6 5 hold, 5 4 hold, 6 4 hold\nBen: 3 1, 4 1", target=" 30 ")
    assert players(page) == [("Ann", 36), ("Ben", 0)]
    read = words(page.select_one("#read"))
    assert "Ann 36 Ben 0 5 turns, in a game to 30 Ann 6 6 5 +17 Ben 3 1 Ann 5 4 +9" in read


def test_a_game_that_the_site_wrote_does_not(get):
    assert not get(review_url("46h 1", 100, 2, [])).select("#read")


def test_the_text_says_who_played_whatever_the_form_says(review):
    page = review("Cy: 4 hold\nAnn: 1\nBen: 5 hold", name=["Ann", "Ben"], players=2)
    assert players(page) == [("Cy", 4), ("Ann", 0), ("Ben", 5)]


def test_the_boxes_name_the_players_of_a_text_without_names(review):
    page = review("1, 1, 1, 1, 1, 6 hold", name=["", *"BCDEF"], players=6)
    assert players(page)[::5] == [("Player 1", 0), ("F", 6)]


def test_a_text_that_fits_two_games_shows_both_and_one_press_chooses(review, get):
    page = review("Ann: 2 3 - 5 hold\nBen: 1")
    assert not players(page)
    assert page.textarea.text == "Ann: 2 3 - 5 hold\nBen: 1"
    chosen = [players(get(link["href"])) for link in page.select(".readings a")]
    assert chosen == [[("Ann", 10), ("Ben", 0)], [("Ann", 5), ("Ben", 0)]]


def test_the_question_shows_the_turn_on_which_the_games_differ(review):
    page = review("1\n" * 6 + "2 3 - 5 hold\n1")
    turns = [(each["start"], words(each.li)) for each in page.select(".read-turns")]
    assert turns == [("7", "Player 1 2 3 5 +10"), ("7", "Player 1 2 3 +5")]


@pytest.mark.parametrize(
    ("text", "status"), [(TOTALS, 400), ("Ann: 17\nBen: 0", 400), ("Ann: 22 hold\nBen: 1", 200)]
)
def test_totals_lead_to_the_scorekeeper(review, text, status):
    page = review(text, status, target=50)
    assert not players(page)
    assert "we need every roll" in words(page.main)
    assert page.main.select('a[href="/play/together/?die=own"]')


@pytest.mark.parametrize(
    ("game", "fields", "message"),
    [
        ("4 hold\n4 6 3, 5 1", {}, "or the 1 that ended it. Line 2: 4 6 3, 5 1"),
        ("4 hold\n<b>5</b> 1 x", {}, "Line 2: <b>5</b> 1 x"),
        (",", {}, "Turn 1 has no rolls."),
        ("66666h 1", {"target": 30}, "Turn 2 comes after the game is over"),
        ("1" * 5001, {}, "This game is too long: the most is 5,000 moves."),
        ("n" * 21 + ": 46h", {}, "A name can have up to 20 characters"),
        ("46h", {"name": "n" * 21}, "A name can have up to 20 characters"),
        ("46h", {"target": 7}, "The target must be 30, 50 or 100."),
        ("46h", {"players": 7}, "The number of players must be from 2 to 6."),
        ("46h", {"stand_in": "1,two"}, "Part of this link is damaged."),
        ("46h", {"computers": ",begin"}, "Part of this link is damaged."),
        ("46h", {"seats": "1,1"}, "Part of this link is damaged."),
        ("46h", {"id": "a/b"}, "Part of this link is damaged."),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_gets_a_message_and_stays_as_typed(review, game, fields, message):
    page = review(game, 400, **fields)
    assert message in problem(page)
    assert page.textarea.text == game
    assert not players(page)


@pytest.mark.parametrize("cause", Cause)
def test_every_fault_has_a_sentence(cause):
    numbers = ["most", "points", "score", "face", "player", "players", "target", "won_in"]
    values = {"text": "<i>", "name": "<i>", **dict.fromkeys(numbers, 2)}
    sentence = explain(Unreadable(cause, **values))
    assert sentence.endswith(".")
    assert "<i>" not in sentence


def test_the_longest_text_can_be_posted_in_any_script_and_no_longer(client):
    text = "题" * (MAX_CHARACTERS - 4) + "\n46h"
    assert client.post("/review/", {"game": text}).url.startswith("/review/?game=46h&")
    refused = client.post("/review/", {"game": text + "1"})
    assert "the most is 20,000 characters." in refused.text
    assert text in refused.text


def test_a_posted_game_that_is_too_long_for_an_address_is_reviewed_in_place(client, monkeypatch):
    monkeypatch.setattr("guide.review.views.MAX_URL_REDIRECT_LENGTH", 20)
    response = client.post("/review/", {"game": "Ann: 4 6 hold\nBen: 1"})
    assert players(BeautifulSoup(response.text, "html.parser")) == [("Ann", 10), ("Ben", 0)]


@pytest.mark.parametrize("game", ["1 " * 501, "46h" + " " * 5000], ids=["game", "text"])
def test_very_long_reviews_are_limited_and_nothing_typed_is_lost(review, settings, game):
    settings.PIG_MAX_LONG_REVIEWS = 1
    review(game)
    page = review(game, 429)
    assert "Wait a minute" in problem(page)
    assert page.textarea.text.strip() == game.strip()
    assert players(review("46h"))


@pytest.mark.parametrize("stuck", [".", ").", "。", "%20see", "!?", "'s"])
def test_a_link_shows_the_same_game_whatever_is_stuck_on_its_end(get, stuck):
    link = review_url(
        "46h 1", 50, 2, ["Ann", "Steady"], [1], computers=["", "steady"], seats=[1, 0]
    )
    assert "Steady" not in link
    page = get(link + stuck)
    assert players(page) == [("Ann", 10), ("Steady", 0)]
    assert page.select_one("#share")["href"].endswith(link)


@pytest.mark.parametrize("end", ["", "&name=You&name=Beginner", "&name=A&name=B&stand_in=0,1"])
def test_so_does_an_older_link_with_a_full_stop(get, end):
    link = f"/review/?game=22h+1+24h&target=30&players=2{end}"
    assert players(get(link + ".")) == players(get(link))
    assert [score for _, score in players(get(link))] == [10, 0]


@pytest.mark.parametrize("count", [2, 6])
@pytest.mark.parametrize("mark", ["\t", " ", ", "])
@pytest.mark.parametrize("number", [[], ["1"]], ids=["bare", "numbered"])
def test_the_printed_sheets_example_is_read_as_it_is_written(get, count, mark, number):
    sheet = get("/rules/score-sheet/", {"players": count})
    cells = [words(cell) for cell in sheet.select("tr.example td")]
    page = get("/review/", {"game": mark.join(number + cells), "players": count})
    assert [str(score) for _, score in players(page)] == cells[1::2]
