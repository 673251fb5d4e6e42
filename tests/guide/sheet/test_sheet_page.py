"""The sheet without scripts: from typed boxes or a paste to the game that is reviewed."""

import pytest
from bs4 import BeautifulSoup

from guide.review.forms import LinkForm
from guide.sheet.boxes import Cause, Fault
from guide.sheet.display import explain
from guide.sheet.filler import MAX_CHARACTERS
from piggame.web import slow_work
from tests.guide.reading import words


@pytest.fixture
def press(client):
    """Presses a button of the sheet on `page`, or of an empty one, having typed `fields`."""

    def send(label, page=None, status=200, **fields):
        form = (page or parsed(client.get("/review/"))).select_one("#sheet")
        sent = {"game": form.textarea.text}
        for each in form.select("input"):
            if each.get("type") not in ("radio", "checkbox") or each.has_attr("checked"):
                sent.setdefault(each["name"], []).append(each.get("value", "on"))
        (button,) = (each for each in form.select("button") if words(each).startswith(label))
        sent[button["name"]] = button["value"]
        response = client.post(form["action"], sent | fields, follow=True)
        assert response.status_code == status
        return parsed(response)

    return send


def parsed(response):
    return BeautifulSoup(response.text, "html.parser")


def boxes(page):
    return "|".join(each["value"] for each in page.select("[name=turn]")).rstrip("|").split("|")


def totals(page):
    assert not page.select("[data-luck]")
    return [(each.bdi.text, int(each["data-total"])) for each in page.select("[data-total]")]


def reviewed(page):
    return [(each.bdi.text, int(each["data-banked"])) for each in page.select("[data-luck]")]


def faults(page):
    marked = page.select("[aria-invalid]")
    return {each["value"]: words(page.find(id=each["aria-describedby"])) for each in marked}


def test_typed_boxes_are_added_up_and_then_reviewed(press):
    page = press(
        "Add up", turn=["4 6 3", "5-", "2x", "６，６", "665 hold"], name=["Ann", ""], target=30
    )
    assert totals(page) == [("Ann", 30), ("Player 2", 12)]
    assert [each.text for each in page.select(".box b")[:6]] == ["13", "0", "13", "12", "30", ""]
    assert press("Review this game", page).select_one("#moves").text == "463h 51 21 66h 665h"


def test_the_last_turn_may_be_unfinished(press):
    page = press("Add up", turn=["46", "55", ""], unfinished="on")
    assert totals(page) == [("Player 1", 10), ("Player 2", 0)]
    assert press("Review this game", page).select_one("#moves").text == "46h 55"


def test_there_are_always_empty_rows_to_go_on_in(press):
    assert len(press("Add up", turn=["1"] * 31, players=3).select("[name=turn]")) == 42


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "This turn is missing."),
        ("4 6 ?", "“?” is not a die."),
        ("<b>4", "“<” is not a die."),
        ("Forgot", "“Forgot” is not a die."),
        ("4 hold 5", "“hold” is not a die."),
        ("4 x 5", "“x” is not a die."),
        ("17", "A die has no 7."),
        ("hold", "Type the dice of this turn."),
        ("413", "A 1 ends the turn"),
        ("41h", "A 1 leaves nothing to hold."),
        ("2" * 121, "A box has room for 120 characters."),
    ],
)
def test_a_box_that_cannot_be_right_says_why_and_stays_as_typed(press, typed, why):
    page = press("Review this game", status=400, turn=["46", typed, "5", "6"])
    assert faults(page)[typed].startswith(why)
    assert boxes(page) == ["46", typed, "5", "6"]
    assert totals(page) == [("Player 1", 15), ("Player 2", 6)]


def test_a_turn_after_the_win_asks_about_the_target(press):
    page = press("Review this game", status=400, turn=["66666", "4"], target=30)
    assert faults(page) == {"4": "The game was won in round 1. Was the target 30?"}
    assert reviewed(press("Review this game", page, target=50))[1] == ("Player 2", 4)


def test_a_name_that_is_too_long_says_so_beside_itself(press):
    page = press("Review this game", status=400, turn=["46"], name=["n" * 21, "Ben"])
    assert faults(page)["n" * 21].startswith("A name can have up to 20 characters")


@pytest.mark.parametrize("cause", Cause)
def test_every_fault_has_a_sentence(cause):
    assert "<i>" not in explain(Fault(cause, text="<i>", most=2, face=7, round=1, target=30))


def test_a_paste_only_fills_the_sheet_whichever_button_is_pressed(press, get):
    text = "Ann: 4 6 hold\nBen: 5 1"
    pages = [press("Fill the sheet", game=text), press("Review this game", game=text)]
    for page in [*pages, get("/review/", {"game": text})]:
        assert totals(page) == [("Ann", 10), ("Ben", 0)]
        assert page.textarea.text == text
        assert reviewed(press("Review this game", page)) == [("Ann", 10), ("Ben", 0)]


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("Ann: 4 6 3\nBen: 5 -\nAnn: 2 -\nBen: 6 6\nAnn: 6 6 5", {"Ann": 30, "Ben": 12}),
        ("4-6-3 5-1 2-3-5 6-6", {"Player 1": 23, "Player 2": 12}),
        ("Mia rolls 4, 5 and holds. Her score is 9.\nTom rolls 6, 1.", {"Mia": 9, "Tom": 0}),
        ("Die: 3\nDie: 5\nhold\nDie: 1", {"Player 1": 8, "Player 2": 0}),
        ("Mia rolls 5, total so far 5\nMia holds\nTom rolls 1", {"Mia": 5, "Tom": 0}),
        ("H: 4 6 hold\nJ: 2 1", {"H": 10, "J": 0}),
    ],
)
def test_the_game_that_is_reviewed_is_the_one_that_was_pasted(press, text, scores):
    page = press("Fill the sheet", game=text, target=30)
    assert not page.select("#notes li")
    assert totals(page) == reviewed(press("Review this game", page)) == list(scores.items())


def test_a_die_that_nobody_could_read_stays_in_its_box(press):
    page = press("Review this game", press("Fill the sheet", game="Ann: 4 6 ? hold"), 400)
    assert faults(page) == {"4 6 ?": "“?” is not a die. Type 1 to 6."}


def test_a_forgotten_turn_is_put_right_in_its_own_box(press):
    text = "Round,Ann,Ben\n1,Forgot,5 1\n2,2 1,6 6 hold\n3,6 6 5 hold,4 4 hold"
    page = press("Fill the sheet", game=text)
    assert (totals(page), list(faults(page))) == ([("Ann", 17), ("Ben", 20)], ["Forgot"])
    review = press("Review this game", page, turn=["3", *boxes(page)[1:]])
    assert reviewed(review) == [("Ann", 20), ("Ben", 20)]


def test_what_was_not_used_is_listed_and_so_is_a_total_until_it_is_met(press):
    page = press("Fill the sheet", game="Friday <b>\nAnn: 4 6 = 13\nBen: 5 1")
    assert words(page.select_one("#unused li")) == "Line 1: Friday <b>"
    difference = "Ann, round 1: you wrote 13. The dice make 10, for a score of 10."
    assert words(press("Add up", page).select_one("#differences li")) == difference
    assert not press("Add up", page, turn=["463", "51"]).select("#differences li")


def test_a_line_is_listed_once_and_whole_with_its_unused_parts_marked(press):
    page = press("Fill the sheet", game="Ann: 4 6 (a <b> die) # 2 late\nBen: 5 1 ugh")
    assert [each.bdi.text for each in page.select("#unused li")] == [
        "Ann: 4 6 (a <b> die) # 2 late",
        "Ben: 5 1 ugh",
    ]
    assert [each.text for each in page.select("mark")] == ["(a <b> die) # 2 late", "ugh"]


@pytest.mark.parametrize(
    ("title", "asked"), [("First to 50", ["50"]), ("First to 100", []), ("Friday 4:30", [])]
)
def test_another_target_in_a_title_is_pointed_out_but_not_applied(press, title, asked):
    page = press("Fill the sheet", game=f"{title}\nAnn: 6 6\nBen: 5 1")
    assert [each["data-target"] for each in page.select("#other-target")] == asked
    assert page.select_one("[name=target][checked]")["value"] == "100"


def test_one_press_says_that_a_later_column_went_first(press):
    page = press("Ben went first", press("Fill the sheet", game="Ann\tBen\n\t51\n463\t44"))
    assert (totals(page), faults(page)) == ([("Ben", 8), ("Ann", 13)], {})


@pytest.mark.parametrize("game", ["463h 51 4", "463h514"])
def test_our_notation_opens_its_review_which_leads_to_its_sheet(get, game):
    review = get("/review/", {"game": game, "name": "Ann"})
    assert reviewed(review) == [("Ann", 13), ("Player 2", 0)]
    sheet = get(review.select_one("a[href*='do=fill']")["href"])
    assert (boxes(sheet), totals(sheet)[0]) == (["463", "51", "4"], ("Ann", 13))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"game": "Hello"}, "We found no dice in this text."),
        ({"game": "1" * 5001}, "This game is too long: the most is 5,000 moves."),
        ({"name": "n" * 21}, "A name can have up to 20 characters"),
        ({"target": 7}, "The target must be 30, 50 or 100."),
        ({"players": 7}, "The number of players must be from 2 to 6."),
        ({"stand_in": "1,two"}, "Part of this link is damaged."),
        ({"computers": ",begin"}, "Part of this link is damaged."),
        ({"seats": "1,1"}, "Part of this link is damaged."),
        ({"id": "a/b"}, "Part of this link is damaged."),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_text_that_is_refused_gets_a_message_and_stays_as_typed(get, fields, message):
    query = {"game": "46h"} | fields
    page = get("/review/", query, status=400)
    assert message in words(page.select_one("[role=alert]"))
    assert page.textarea.text == query["game"]


def test_the_longest_text_can_be_posted_in_any_script_and_no_longer(press):
    text = "题" * (MAX_CHARACTERS - 4) + "\n46h"
    assert boxes(press("Fill the sheet", game=text)) == ["46"]
    refused = press("Fill the sheet", status=400, game=text + "1")
    assert "the most is 20,000 characters." in words(refused.select_one("[role=alert]"))
    assert refused.textarea.text == text + "1"


@pytest.mark.parametrize("game", ["", "Hello"])
def test_a_paste_with_no_dice_leaves_the_sheet_alone(press, game):
    assert boxes(press("Fill the sheet", status=400, game=game, turn=["46", "1"])) == ["46", "1"]


@pytest.mark.parametrize("game", ["1" * 501, "4 6\n".ljust(5000)], ids=["game", "text"])
def test_long_work_is_refused_before_it_is_done(get, settings, monkeypatch, game):
    settings.PIG_MAX_LONG_REVIEWS = 1
    get("/review/", {"game": game})
    with monkeypatch.context() as patch:
        patch.delattr(LinkForm, "played_game")
        page = get("/review/", {"game": game}, status=429)
    assert "Wait a minute" in words(page.select_one("[role=alert]"))
    assert page.textarea.text == game
    assert reviewed(get("/review/", {"game": "46h"}))


@pytest.mark.parametrize("game", ["1" * 300, "4 6\n".ljust(2000)], ids=["game", "text"])
def test_slow_work_waits_in_the_queue_and_is_not_lost_when_that_is_full(get, monkeypatch, game):
    monkeypatch.setattr(slow_work, "QUEUE", slow_work.Queue(None, places=0))
    assert get("/review/", {"game": game}, status=503).textarea.text == game
    assert totals(get("/review/", {"game": "4 6"}))


def test_a_review_from_the_queue_has_the_visitors_language_and_address(get):
    page = get("/review/", {"game": "1" * 300, "lang": "de"}, secure=True)
    assert page.html["lang"] == "de"
    assert page.select_one("#share")["href"].startswith("https://testserver/review/?game=1+1+")


@pytest.mark.parametrize("language", ["en", "es", "de", "fr", "zh-Hans"])
@pytest.mark.parametrize("count", [2, 6])
def test_our_printed_sheet_fills_it_with_its_headings(get, language, count):
    paper = get("/rules/score-sheet/", {"players": count, "lang": language})
    rows = [[words(cell) for cell in row.select("th, td")] for row in paper.select("tr")]
    rows[3][1:] = rows[2][1:]
    page = get("/review/", {"game": "\n".join(map("\t".join, rows))})
    assert totals(page) == list(zip(rows[0][1:], map(int, rows[2][2::2]), strict=True))
    assert not faults(page)
    assert not page.select("#differences li")
