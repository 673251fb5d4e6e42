import pytest

from tests.guide.reading import rows, words

GAME = "463h 51 6655h 2453636h 1 41 66545h 56643h 35h 6h 6543h 61 6652h"


@pytest.fixture
def review(get):
    return lambda game, status=200, **query: get("/review/", {"game": game, **query}, status=status)


def accounts(page):
    return [(side["data-luck"], side["data-cost"]) for side in page.select("[data-luck]")]


def verdict(page):
    return words(page.select_one("#verdict"))


def test_with_no_game_the_page_asks_for_one(get):
    page = get("/review/")
    assert page.select("textarea[name=game]")
    assert not page.select(".error, [data-luck]")


def test_each_player_gets_luck_and_cost_in_playing_order(review):
    assert accounts(review(GAME)) == [("0.565799", "0.129406"), ("0.030055", "0.063069")]


def test_the_ledger_runs_from_the_starting_chance_to_the_result(review):
    ledger = review(GAME, name=["You", "Beginner"]).select_one(".ledger")
    assert rows(ledger) == [
        ["At the start", "53.1%", "46.9%"],
        ["Your dice", "+56.6", "−56.6"],
        ["Your choices", "−12.9", "+12.9"],
        ["Beginner’s dice", "−3.0", "+3.0"],
        ["Beginner’s choices", "+6.3", "−6.3"],
    ]
    assert [words(cell) for cell in ledger.select("tfoot td")] == ["100%", "0%"]


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        ("66666h", "You won thanks to luckier dice, and choices made little difference."),
        ("1 66666h", "Al won thanks to luckier dice, and choices made little difference."),
        ("1 6h 1 6666h", "Al won thanks to luckier dice, even though you made better choices."),
        ("1 2h 66666h", "You won mostly thanks to luckier dice, and made better choices too."),
        (
            "1 66665h 1 666661 66666h",
            "You won mostly by making better choices, with some help from the dice.",
        ),
        (
            "1 " + "6" * 30 + "1 66666h",
            "You won by making better choices, even though Al had the luckier dice.",
        ),
        ("66h 5", "This game is not finished, but when it stopped you had the better chance, 5"),
        ("66h 5x0", "Al won by forfeit, as the only player left."),
        ("x1", "You won by forfeit, as the only player left."),
    ],
)
def test_the_verdict_says_why_in_one_sentence(review, game, sentence):
    assert verdict(review(game, target=30, name=["You", "Al"])).startswith(sentence)


def test_a_stand_in_is_blamed_for_its_own_choices(review):
    game = "6" * 30 + "1 66666h"
    page = review(game, target=30, stand_in=",".join(map(str, range(31))), name=["You", "Al"])
    assert verdict(page) == "Al won mostly because your stand-in made costly choices."
    assert accounts(page)[0][1] == "0.000000"
    assert "Your stand-in" in words(page.select_one(".ledger"))
    assert not page.select(".decisions, .chart .mistake")


def test_the_three_costliest_decisions_come_worst_first(review, get):
    decisions = review(GAME).select(".decisions li")
    assert [words(each.select("b")[1]) for each in decisions] == ["5.9", "4.2", "4.1"]
    assert words(decisions[0]).startswith(
        "Player 2 held with 6 at risk in turn 10, with 53 banked against 69. Rolling was better"
    )
    assert get(decisions[0].a["href"]).select_one("[data-best]")["data-best"] == "roll"


def test_the_chart_marks_every_hold_bust_and_mistake(review):
    page = review(GAME)
    marked = [len(page.select(f".chart .mark.{kind}")) for kind in ("hold", "bust", "mistake")]
    assert marked == [GAME.count("h"), GAME.count("1"), 7]


def test_the_chart_follows_the_reader_even_when_they_went_second(review):
    page = review("463h 5", name=["Beginner", "You"])
    assert "Your chance to win" in words(page.main)
    assert rows(page.select_one(".turns"))[0] == ["1", "Beginner", "4 6 3 held", "13", "43.4%"]


def test_a_turn_cut_short_by_leaving_has_no_chance_of_its_own(review):
    assert rows(review("463h 5x1").select_one(".turns"))[1] == ["2", "Player 2", "5 left", "0", ""]


def test_three_players_get_the_race_and_no_win_chances(review):
    page = review("66h 51 x2 666h", players=3, target=30, name=["Ann", "", "Cy"])
    assert verdict(page) == "Ann won the race with 30 points."
    assert len(page.select(".chart polyline")) == 3
    assert rows(page.select_one(".counts")) == [
        ["Ann", "30", "2", "5", "0", "0", "18"],
        ["Player 2", "0", "1", "2", "1", "5", "0"],
        ["Cy (left)", "0", "1", "0", "0", "0", "0"],
    ]
    assert not accounts(page)
    assert "%" not in words(page.main)


@pytest.mark.parametrize("name", ["Bob 🐺", "李雷", "مريم", "<b>Al</b>", "W" * 18 + " 2"])
def test_a_name_shows_as_typed_and_disturbs_nothing(review, name):
    assert review(GAME, name=name).select_one("#verdict bdi").text == name


def test_the_link_carries_the_whole_review_in_tidy_notation(review, get):
    page = review("2 hold, 5 1,\n6", target=50, name=["", "Zoë"], stand_in="1")
    link = page.select_one("#share")["href"]
    assert link.endswith("?game=2h+51+6&target=50&players=2&name=&name=Zo%C3%AB&stand_in=1")
    assert accounts(get(link)) == accounts(page)


@pytest.mark.parametrize(
    ("game", "query", "message"),
    [
        ("4 6 3, 5 1", {}, "Turn 1 stops on a 3 with no hold."),
        (",", {}, "Turn 1 has no rolls."),
        (GAME, {"target": 50}, "Turn 8 comes after the game is over"),
        ("1" * 5001, {}, "This game is too long: the most is 5,000 moves."),
        ("46h", {"target": 7}, "The target must be 30, 50 or 100."),
        ("46h", {"players": 5}, "The number of players must be 2, 3 or 4."),
        ("46h", {"name": "n" * 21}, "A name can have up to 20 characters"),
        ("46h", {"stand_in": "1,two"}, "The link’s list of stand-in moves is damaged."),
    ],
    ids=["open turn", "empty", "over", "long", "target", "players", "name", "stand-in"],
)
def test_a_game_that_cannot_be_read_gets_a_message_and_stays_as_typed(review, game, query, message):
    page = review(game, status=400, **query)
    assert words(page.select_one("[role=alert]")).startswith(message)
    assert page.textarea.text == game


def test_the_longest_game_allowed_is_reviewed(review, settings):
    settings.PIG_MAX_MOVES = 40
    assert len(rows(review("1" * 40).select_one(".turns"))) == 40


def test_very_long_games_are_limited_for_each_address_and_others_are_not(review, settings):
    settings.PIG_MAX_LONG_REVIEWS = 1
    review("1 " * 501)
    assert "Wait a minute" in words(review("1 " * 501, status=429))
    assert accounts(review(GAME))


def test_stray_spaces_around_a_choice_mean_nothing(review):
    assert accounts(review("46h", target=" 30 ")) == accounts(review("46h", target=30))


def test_names_typed_before_the_turns_name_the_players(review):
    page = review("Ann: 4 6 hold\nMcKay: 5 1")
    assert [words(name) for name in page.select("[data-luck] h2")] == ["Ann", "McKay"]
