import pytest
from django.db import OperationalError
from django.utils import timezone

from guide.review.analysis import analyse
from guide.review.played import PlayedGame
from piggame.display.review_links import review_url
from piggame.engine import notation, rules
from piggame.game import records, store
from piggame.game.state import GameState, Player
from piggame.models import Game, Mode
from tests.guide.reading import rows, words
from tests.support.visitor import Visitor

GAME = "463h 51 6655h 2453636h 1 41 66545h 56643h 35h 6h 6543h 61 6652h"
GAME_OF_THREE = "435h 555h 526h 1 61 41 1 251 31 446h 256h 2632h 4h"
SHORT = "2h 1 66666h"


@pytest.fixture
def review(get):
    return lambda game, **query: get("/review/", {"game": game, **query})


def accounts(page):
    return [
        (each.bdi.text, each["data-banked"], each["data-luck"], each.get("data-cost"))
        for each in page.select("[data-luck]")
    ]


def opening_words(page):
    return words(page.select_one("main header")).removeprefix("Game review. ")


def test_two_players_get_their_score_luck_and_cost_in_playing_order(review):
    page = review(GAME, name=["", "Zoë"])
    assert accounts(page) == [
        ("Player 1", "106", "0.565799", "0.129406"),
        ("Zoë", "59", "0.030055", "0.063069"),
    ]
    assert len(page.select("[data-banked]")) == 2
    assert list(map(words, page.select(".luck"))) == [
        "Luckier than 9 games in 10",
        "About the usual luck",
    ]


def test_dice_that_were_poor_for_both_are_one_sentence(review):
    game = (
        "351 432553h 521 6564h 434524h 46346h 441 51 243642h 3651 32654h 1 532626h 434334h "
        "41 1 1 421 1 221 21 61 645h"
    )
    page = review(game, name=["Ann", "Ben"])
    assert opening_words(page) == (
        "Ann won Ann was the first to bank 100 points. The dice were poor for both."
    )
    assert list(map(words, page.select(".luck"))) == ["Unluckier than 8 games in 10"] * 2
    assert [each["data-fortune"] for each in page.select("[data-luck]")] == ["unlucky"] * 2


def test_a_bust_in_every_turn_is_unlucky_however_little_was_at_stake(review):
    game = "33252h 531 65625h 41 246h 3521 562h 55h 22551 2236h 21 21 5365h"
    sides = review(game, players=5, target=50).select("[data-luck]")
    assert words(sides[3].select_one(".luck")) == "Unlucky: every turn ended in a 1"
    assert [each["data-fortune"] for each in sides[2:4]] == ["lucky", "unlucky"]


def test_three_players_get_luck_chances_and_a_roll_but_no_mistakes(review):
    page = review(GAME_OF_THREE, players=3, target=30)
    assert [each[2:] for each in accounts(page)] == [
        ("-0.017954", None),
        ("-0.293537", None),
        ("-0.319593", None),
    ]
    assert len(page.select("#chances .chart polyline")) == 3
    assert "plays on as Beginner does" in words(page.select_one("#assumption"))
    assert words(page.select_one("#biggest-roll h2")) == "The roll that turned the game"
    assert "mistake" not in words(page.main)


def test_each_of_six_lines_has_a_dash_and_a_pig_of_its_own(review):
    page = review("66h 5h 46h 1 3h 665h 666h", players=6, target=30)
    for chart in page.select("#chances .chart, #race .chart"):
        assert len({line["class"][1] for line in chart.select("polyline")}) == 6
        assert len({pig.select("use")[-1]["href"] for pig in chart.select(".pig")}) == 6


def test_players_keep_the_pigs_that_they_had_on_the_board(get):
    page = get(review_url(SHORT, 30, 2, ["Al", ""], computers=["", "steady"], seats=[3, 0]))
    worn = [each.select("use")[-1]["href"] for each in page.select("[data-luck]")]
    assert worn == ["#wear-3", "#wear-steady"]


@pytest.mark.parametrize(
    ("game", "opening"),
    [
        ("1 6666666666h", "Ben won It was mostly luck: Ben had the kinder dice."),
        (
            "1 " + "6" * 30 + "1 66666h",
            "Ann won It was mostly choices: Ben gave away good chances.",
        ),
        ("66h 1", "Nobody has won yet When play stopped, Ann had the best chance: 74%."),
        ("66h 5", "Nobody has won yet When play stopped, there was no clear favourite."),
        ("66666", "Nobody has won yet When play stopped, Ann only had to hold to win."),
        ("66h 5x0", "Ben won Nobody else was left in the game."),
        ("x1", "Ann won Nobody else was left in the game."),
    ],
)
def test_the_page_opens_with_who_won_and_why(review, game, opening):
    assert opening_words(review(game, target=30, name=["Ann", "Ben"])) == opening


def test_a_stand_in_is_blamed_for_its_own_choices(review):
    page = review("6" * 30 + "1 66666h", target=30, stand_in=",".join(map(str, range(31))))
    assert "the choices of a stand-in" in opening_words(page)
    assert accounts(page)[0][3] == "0.000000"
    assert rows(page.select_one(".ledger"))[-1][0] == "A stand-in’s choices"
    assert not page.select("#lesson, .chart .mistake")


def test_the_lesson_is_the_costliest_choice_on_the_board_that_the_player_saw(review):
    page = review(GAME, name=["Ann", "Ben"])
    lesson = page.select_one("#lesson")
    assert words(lesson.select_one(".small-board")) == "Ann 69 / 100 Ben 53 / 100 6 6 turn total"
    assert lesson.select_one("[aria-current] bdi").text == "Ben"
    assert (
        "In turn 10, Ben held here. It is better to roll: with only 6 points at risk, there is "
        "more to gain than to lose. Rolling wins 39% of games from here, and holding 33%."
    ) in words(lesson)
    assert lesson.a["href"] == "/practice/try/100/53/69/6/"
    assert len(page.select("#mistakes .small-board")) == 3


@pytest.mark.django_db
def test_rolling_on_and_on_is_one_lesson_which_can_be_tried_again(review, get):
    page = review("1 " + "6" * 40 + "h", target=30)
    assert len(page.select(".small-board")) == 1
    puzzle = get(page.select_one("#lesson a")["href"]).select_one("#puzzle")
    assert (puzzle["data-you"], puzzle["data-opponent"], puzzle["data-turn"]) == ("0", "0", "30")


def test_all_else_is_folded(review):
    page = review(GAME)
    assert all(each.find_parent("details") for each in page.select(".chart, table, main form"))
    assert not page.select("details[open]")


def test_the_ledger_runs_from_the_starting_chance_to_the_result(review):
    ledger = review(GAME).select_one(".ledger")
    assert rows(ledger) == [
        ["At the start", "53.1%", "46.9%"],
        ["Own dice", "+56.6", "+3.0"],
        ["The other player’s dice", "−3.0", "−56.6"],
        ["Own choices", "−12.9", "−6.3"],
        ["The other player’s choices", "+6.3", "+12.9"],
    ]
    assert [words(cell) for cell in ledger.select("tfoot td")] == ["100.0%", "0.0%"]


def test_the_ledger_of_a_forfeit_stops_where_play_did(review):
    forfeited, stopped = (review(game).select_one(".ledger") for game in ("66h 5x0", "66h 5"))
    assert forfeited == stopped


def test_the_chart_marks_every_hold_bust_and_big_mistake(review):
    page = review(GAME)
    marked = [len(page.select(f".chart .mark.{kind}")) for kind in ("hold", "bust", "mistake")]
    assert marked == [GAME.count("h"), GAME.count("1"), 5]


def test_the_tables_count_each_turn_and_each_player(review):
    page = review("66h 51 x2 66", players=3, target=30, name=["Ann", "", "Cy"])
    assert [row[:4] for row in rows(page.select_one(".turns"))] == [
        ["1", "Ann", "6 6 held", "12"],
        ["2", "Player 2", "5 1", "0"],
        ["3", "Cy", "left", "0"],
        ["4", "Ann", "6 6 so far", "12"],
    ]
    assert rows(page.select_one(".counts"))[1] == ["Player 2", "1", "2", "1", "5", "0"]


@pytest.mark.parametrize("name", ["Bob 🐺", "مريم", '<b>"Al"</b>', "%(name)s &amp;"])
def test_a_name_shows_as_typed_in_the_page_and_its_preview(review, name):
    page = review(GAME, name=name)
    assert page.select_one("h1 bdi").text == name
    assert page.select_one("[property='og:title']")["content"] == f"Pig: {name} won"
    assert page.select_one("[data-share]")["data-text"] == f"Pig: {name} won"
    assert page.select_one("[property='og:description']")["content"] == (
        f"{name} 106 · Player 2 59 · It was mostly luck: {name} had the kinder dice."
    )


@pytest.mark.parametrize("names", [["You", "Ben"], ["You", "Beginner", "Cy"]])
def test_a_person_may_be_called_you(review, names):
    page = review("46h", name=names, players=len(names))
    assert [each[0] for each in accounts(page)] == names


def test_the_shared_link_carries_the_whole_review_in_tidy_notation(review, get):
    page = review("2h 51 6", target=50, name=["", "Zoë"], stand_in="1")
    link = page.select_one("#share")["href"]
    assert link == page.select_one("[data-share]")["data-url"]
    assert "?game=2h+51+6&target=50&players=2&name=&name=Zo%C3%AB&stand_in=1" in link
    assert accounts(get(link)) == accounts(page)


def test_a_game_is_replayed_once(monkeypatch):
    moves, after, made = notation.parse(GAME), rules.Position.after, []
    monkeypatch.setattr(rules.Position, "after", lambda *args: made.append(args[1]) or after(*args))
    game = PlayedGame(rules.Position.opening(), moves, [], frozenset())
    assert analyse(game).game.notation == GAME
    assert made == moves


@pytest.mark.django_db
class TestOnlyThePlayerIsYou:
    @pytest.fixture
    def player(self):
        return Visitor()

    def finished(self, mode, seated, owner=""):
        row = store.add(GameState.opening(mode, seated, 30, 0, timezone.now()), owner)
        Game.objects.filter(id=row.id).update(notation=SHORT, over=True)
        records.add(store.load(row.id))
        names, computers = [each.name for each in seated], [each.computer for each in seated]
        return review_url(SHORT, 30, 2, names, game_id=row.id, computers=computers)

    def against_computer(self, player):
        seated = [Player(0, "", player.browser), Player(1, "", computer="beginner")]
        return self.finished(Mode.COMPUTER, seated, owner=player.browser)

    def test_before_and_after_the_game_is_pruned(self, player):
        link = self.against_computer(player)
        for _ in range(2):
            assert "You won It was mostly luck: you had" in player.open(link).text
            assert "In turn 1, you held here." in player.text
            assert "Player 1 won" in Visitor().open(link).text
            Game.objects.all().delete()

    def test_what_the_player_shares_never_says_you(self, player):
        page = player.open(self.against_computer(player)).page
        assert page.select_one("[data-share]")["data-text"] == "Pig: Player 1 won"
        assert "you" not in page.select_one("[property='og:description']")["content"].lower()

    def test_in_a_link_from_before_links_named_their_game(self, player):
        self.against_computer(player)
        link = f"/review/?game={SHORT}&target=30&players=2&name=You&name=Beginner"
        assert "You won" in player.open(link).text
        friend = Visitor().open(link)
        assert [each[0] for each in accounts(friend.page)] == ["Player 1", "Beginner"]
        assert "You" not in friend.page.select_one("#share")["href"]

    def test_not_on_a_shared_device_where_you_is_only_a_name(self, player):
        seated = [Player(0, "You", player.browser), Player(1, "Ben", player.browser)]
        page = player.open(self.finished(Mode.TOGETHER, seated, player.browser)).page
        assert page.select_one("#verdict bdi").text == "You"

    def test_not_in_another_game_under_the_same_id(self, player):
        link = self.against_computer(player).replace("2h", "3h", 1)
        assert "Player 1 won" in player.open(link).text

    def test_and_a_player_is_led_back_to_the_room(self, player):
        link = self.finished(
            Mode.ROOM, [Player(0, "Ann", "a" * 32), Player(1, "Ben", player.browser)]
        )
        way_back = f"a[href='/r/of/{Game.objects.get().id}/']"
        assert player.open(link).page.select(way_back)

    @pytest.mark.parametrize("mode", [Mode.COMPUTER, Mode.TOGETHER])
    def test_and_only_its_owner_is_led_back_to_a_game_until_it_is_pruned(self, player, mode):
        seated = [Player(0, "Ann", player.browser), Player(1, "Ben", player.browser)]
        is_shared = mode is Mode.TOGETHER
        link = (
            self.finished(mode, seated, player.browser)
            if is_shared
            else self.against_computer(player)
        )
        way_back = f"a[href='/play/{Game.objects.get().id}/']"
        assert not Visitor().open(link).page.select(way_back)
        assert player.open(player.open(link).page.select_one(way_back)["href"]).can_press("Rematch")
        Game.objects.all().delete()
        assert not player.open(link).page.select(way_back)

    def test_but_the_review_opens_while_the_database_is_down(self, player, monkeypatch):
        def down(game_id):
            raise OperationalError

        link = self.against_computer(player)
        monkeypatch.setattr(store, "load", down)
        assert "Player 1 won" in player.open(link).text
