from piggame.models import Game, Result
from tests.support.dice import rig

# 41 banked against 49, where perfect play holds on 22 and rolls again on 27.
SCORES = "6666665h 666666652h "


def test_nothing_is_offered_until_it_is_asked_for(start):
    assert "%" not in start(played="463").board.text
    assert not Game.objects.get().assisted


def test_a_hint_gives_the_best_move_the_reason_and_both_chances(start):
    hint = start(played=SCORES + "6655").press("Hint").text
    assert "It is better to hold: 22 points are too many to lose to a 1." in hint
    assert "Roll: 60.1% to win. Hold: 60.2%." in hint
    hint = start(played=SCORES + "66555").press("Hint").text
    assert "It is better to roll: with 32 points to go, getting closer is worth the risk." in hint
    assert "Roll: 65.6% to win." in hint


def test_a_hint_is_for_one_choice_and_voids_no_move(start):
    owner = start("4", played="4")
    before_hint = owner.moment
    owner.press("Hint").post(owner.url, do="roll", **before_hint)
    assert owner.refresh().board["data-game"] == "44"
    assert "It is better to" not in owner.text


def test_a_hint_can_be_left_on_until_it_is_turned_off(start):
    owner = start("41", played="4").press("Hint").press("Keep hints on")
    assert "It is better to roll" in owner.press("Roll").text
    assert "%" not in owner.press("Hold").board.text
    assert "there is nothing to hold yet" in owner.press("Continue").text
    assert "%" not in owner.press("Turn hints off").board.text


def test_a_game_begun_with_hints_on_counts_as_played_with_help(start):
    owner = start(played="66666", target=30, hints="on")
    assert "It is better to hold" in owner.text
    owner.press("Turn hints off").press("Hold")
    assert Result.objects.get().assisted


def test_hints_stay_on_at_a_rematch_which_then_counts_as_played_with_help(start):
    owner = start(played="66666", target=30, hints="on").press("Hold").press("Rematch")
    rig(owner.moment["game"], "", played="1 4")
    assert "It is better to roll" in owner.refresh().text
    assert Game.objects.get(id=owner.moment["game"]).assisted


def test_hints_that_were_turned_off_stay_off_at_a_rematch(start):
    owner = start(played="66666", target=30, hints="on").press("Turn hints off")
    rig(owner.press("Hold").press("Rematch").moment["game"], "", played="1 4")
    assert "%" not in owner.refresh().board.text
    assert not Game.objects.get(id=owner.moment["game"]).assisted


def test_the_win_chance_bar_follows_the_game_until_it_is_hidden(start):
    owner = start("1").press("Show win chance")
    assert "Your win chance 53.1%" in owner.text
    assert "Your win chance 46.9%" in owner.press("Roll").text
    assert "Your win chance" not in owner.press("Hide win chance").text
    assert Game.objects.get().assisted


def test_a_shared_device_gets_no_hints(owner):
    owner.open("/play/together/").press("Start game")
    assert owner.button("Hint") is None
    assert owner.post(owner.url, do="hint", **owner.moment).status_code == 409
