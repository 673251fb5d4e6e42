import pytest

from piggame.game import own_games
from piggame.models import Game
from tests.support.dice import rig

pytestmark = pytest.mark.stack

FORMS = [("/", "Play computer"), ("/play/", "Play computer"), ("/play/together/", "Start game")]


def press_again(visitor, address, page, label, **typed):
    visitor.url, visitor.page = address, page
    return visitor.press(label, **typed)


def win(visitor):
    rig(visitor.moment["game"], "", played="6" * 17)
    return visitor.refresh().press("Hold")


@pytest.mark.parametrize(("address", "label"), FORMS)
def test_a_repeated_press_starts_one_game_however_late_it_comes(owner, address, label):
    page = owner.open(address).page
    game = owner.press(label).url
    assert press_again(owner, address, page, label).url == game
    owner.press("Roll")
    assert press_again(owner, address, page, label).url == game
    assert Game.objects.count() == 1


def test_a_fresh_page_other_choices_or_a_finished_game_start_another(owner):
    address, label = FORMS[1]
    page = owner.open(address).page
    win(owner.press(label))
    press_again(owner, address, page, label)
    press_again(owner, address, page, label, target=30)
    owner.open(address).press(label, target=30)
    assert Game.objects.count() == 4


def test_a_repeated_rematch_leads_to_the_game_that_the_run_has_reached(owner):
    first = win(owner.open("/play/together/").press("Start game")).url
    second = owner.press("Rematch").url
    assert owner.open(first).press("Rematch").url == second
    third = win(owner).press("Rematch").url
    assert owner.open(first).press("Rematch").url == third
    assert Game.objects.count() == 3


def test_the_start_page_says_how_hard_each_opponent_is_and_offers_beginner(owner):
    labels = owner.open("/play/").page.select(".opponents label")
    assert [" ".join(label.stripped_strings) for label in labels] == [
        "Piglet Easy: for small children Try a game to 30",
        "Beginner Medium: a fair match",
        "Steady Hard: watches the score",
        "Perfect Hardest: only luck beats it",
    ]
    assert "the same honest dice" in owner.text
    assert "Beginner" in owner.press("Play computer").board.text


def test_play_computer_uses_the_opponent_and_target_last_used(owner):
    owner.open("/play/").press("Play computer", opponent="steady", target=50)
    assert own_games.last_choice(owner.browser) == ("steady", 50)
    checked = owner.open("/play/").page.select("main [checked]")
    assert [each["value"] for each in checked] == ["steady", "50", "0"]
    owner.open(owner.post("/play/", target=" ").url)
    assert "Steady" in owner.board.text
    assert "first to bank 50" in owner.board.text


def test_a_clock_set_back_does_not_stick_the_last_used(owner, clock):
    owner.open("/play/").press("Play computer", opponent="steady")
    clock.skip(hours=-1)
    latest = owner.open("/play/").press("Play computer", opponent="perfect").moment["game"]
    assert own_games.last_choice(owner.browser).opponent == "perfect"
    assert own_games.unfinished(owner.browser, most=2)[0].id == latest
