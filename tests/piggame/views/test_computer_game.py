import pytest

from piggame.models import Game
from piggame.web.refusals import Stale

pytestmark = pytest.mark.stack


def test_the_first_roll_is_two_presses_from_home(owner):
    owner.open("/").press("Play computer").press("Roll")
    assert len(owner.board["data-game"]) == 1
    assert "Beginner" in owner.text
    assert Game.objects.get().target == 100


def test_rolls_add_up_and_hold_banks_them(start):
    owner = start("463").press("Roll").press("Roll").press("Roll")
    assert (owner.board["data-turn-total"], owner.banked) == ("13", [0, 0])
    owner.press("Hold · bank 13")
    assert (owner.board["data-game"], owner.board["data-to-move"]) == ("463h", "1")
    assert owner.banked == [13, 0]


def test_the_1_that_ended_a_turn_stays_in_sight(start):
    owner = start("14", played="46").press("Roll")
    assert owner.page.select_one("#die")["data-face"] == "1"
    assert "You rolled a 1 and lost 10. Still 0 banked." in owner.text
    assert owner.press("Continue").page.select_one('[data-seat="0"] [data-face="1"]')


def test_there_is_no_hold_before_a_roll(start):
    owner = start()
    assert not owner.can_press("Hold")
    assert owner.press("Hold").status == 409
    assert "nothing to hold" in owner.text


def test_reaching_the_target_wins_only_on_a_hold(start):
    owner = start("6", played="6666", target=30).press("Roll")
    assert not owner.board.has_attr("data-winner")
    assert owner.press("Hold and win").board["data-winner"] == "0"


def test_the_computer_moves_one_step_at_a_time_and_says_why_it_held(start):
    owner = start("6655", starter=1)
    seen = [owner.press("Continue").board["data-game"] for _ in range(5)]
    assert seen == ["6", "66", "665", "6655", "6655h"]
    assert owner.banked == [0, 22]
    assert "Beginner held 22. Now 22 banked. It always holds at 20 or more." in owner.text


@pytest.mark.parametrize(
    ("opponent", "reason"), [("steady", "21 keeps pace"), ("perfect", "its best chance")]
)
def test_every_opponent_gives_its_reason(start, opponent, reason):
    assert reason in start(played="6666", starter=1, opponent=opponent).press("Continue").text


def test_the_player_cannot_move_for_the_computer_nor_it_for_them(start):
    owner = start(starter=1)
    assert owner.post(owner.url, do="roll", **owner.moment).status_code == 409
    owner = start()
    owner.post(owner.url, do="continue", **owner.moment)
    assert owner.refresh().board["data-game"] == ""


def test_a_repeated_roll_rolls_once_and_is_told_that_it_came_late(start):
    owner = start("45")
    answers = [owner.post(owner.url, htmx=True, do="roll", **owner.moment) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, Stale.status]
    assert 'data-game="4"' in answers[0].text
    assert "<html" not in answers[0].text
    assert owner.refresh().board["data-game"] == "4"


def test_a_move_chosen_in_another_game_does_nothing(start):
    earlier = start().moment
    owner = start()
    owner.post(owner.url, do="roll", **earlier)
    assert owner.refresh().board["data-game"] == ""


@pytest.mark.parametrize(
    "do", ["roll", "hold", "continue", "hint", "show_chances", "show_hints", "undo", "rematch"]
)
def test_a_stranger_may_watch_but_not_act(start, stranger, do):
    owner = start(played="4")
    assert stranger.open(owner.url).button("Roll") is None
    assert stranger.post(owner.url, do=do, **owner.moment).status_code == 403
    assert Game.objects.get().revision == 0


def test_a_rematch_keeps_the_settings_and_the_other_side_starts(start):
    owner = start(played="66666", target=30, opponent="steady").press("Hold").press("Rematch")
    assert (owner.board["data-game"], owner.board["data-to-move"]) == ("", "1")
    assert "Steady" in owner.text
    assert "first to bank 30" in owner.text


def test_the_score_sheet_shows_every_roll(start):
    rows = start(played="463h 51 2").page.select("#score-sheet tbody tr")
    assert [" ".join(row.get_text(" ").split()) for row in rows] == [
        "3. You 2 rolling 13",
        "2. Beginner 5 1 bust 0",
        "1. You 4 6 3 +13 13",
    ]


def test_leaving_focus_mode_survives_a_move(start):
    owner = start("4")
    assert owner.page.body.has_attr("data-focus")
    assert not owner.open(f"{owner.url}?focus=off").press("Roll").page.body.has_attr("data-focus")


def test_a_game_ends_unscored_at_the_move_limit(start, settings):
    settings.PIG_MAX_MOVES = 3
    owner = start("4", played="1 1").press("Roll")
    assert not owner.board.has_attr("data-winner")
    assert "reached 3 moves, so it ends unscored" in owner.text
    assert owner.can_press("Rematch")
    assert "No finished games" in owner.open("/record/").text


@pytest.mark.parametrize(
    ("typed", "message"),
    [({"target": "99"}, "The target must be 30, 50 or 100."), ({"opponent": "x"}, "Beginner")],
)
def test_a_choice_that_is_not_offered_is_refused_by_name(owner, typed, message):
    assert owner.open("/play/").press("Play computer", **typed).status == 400
    assert message in owner.text


def test_the_secret_is_shown_only_once_the_game_is_over(owner):
    owner.open("/play/").press("Play computer", target=30)
    secret, fingerprint = Game.objects.get().secret, owner.page.select_one("#fingerprint").text
    while not owner.board.has_attr("data-winner"):
        assert secret not in str(owner.page)
        owner.press(next(filter(owner.can_press, ["Continue", "Hold and win", "Roll"])))
    rolls = [symbol for symbol in owner.board["data-game"] if symbol.isdigit()]
    assert owner.page.select_one("#fingerprint").text == fingerprint
    assert owner.page.select_one("#secret").text == secret
    assert owner.page.select_one("#derived").text.split() == rolls
    assert sum(int(cell.text) for cell in owner.page.select("#fair-dice td")) == len(rolls)


def test_rolls_that_the_secret_does_not_give_are_called_out(start):
    assert "do not match" in start(played="66666", target=30).press("Hold").text


def test_the_review_link_outlives_the_stored_game(start, stranger):
    link = start(played="51 66666", target=30, starter=1).press("Hold").page.select_one("#review")
    Game.objects.all().delete()
    sides = stranger.open(link["href"]).page.select("[data-luck]")
    assert len(sides) == 2
    assert "Beginner" in sides[0].text


def test_a_stranger_does_not_read_of_the_owner_as_you(start, stranger):
    stranger.open(start(played="4").url)
    assert "Player’s turn Player rolled a 4." in stranger.text
    assert stranger.page.select_one("#score-sheet bdi").text == "Player"


def test_the_end_of_a_game_leads_to_the_check_of_its_dice(start):
    owner = start(played="66666", target=30).press("Hold")
    link = owner.board.find("a", string="Are the dice rigged?")
    assert owner.open(link["href"]).page.select_one("#secret").text == Game.objects.get().secret
