"""The board as a child who cannot read sees it."""

import pytest

from tests.support.dice import rig


def picture_on(button):
    return button.select_one(".picture use")["href"].removeprefix("#").removesuffix("-picture")


@pytest.mark.parametrize(
    ("played", "coins", "state"),
    [
        ("", 0, []),
        ("463", 13, []),
        ("463h", 13, ["banked"]),
        ("4631", 13, ["spilt"]),
        ("463h 1", 0, []),
        ("463h 2", 2, []),
        ("6" * 10, 60, []),
        ("6" * 10 + "2", 60, ["and-more"]),
    ],
)
def test_the_pile_has_a_coin_for_each_point_and_shows_their_fate(start, played, coins, state):
    pile = start(played=played).board.select_one(".pile")
    assert (len(pile.select(".coins i")), pile["class"][1:]) == (coins, state)


def test_the_piggy_bank_stays_the_rollers_until_the_next_roll(start):
    owner = start("4", played="46").press("Hold")
    assert owner.board.select(".felt.seat-0 .pile")
    assert owner.press("Continue").board.select(".felt.seat-1 .pile")


@pytest.mark.parametrize(
    ("played", "lengths"),
    [("46h 55h 32", [[20, 10], [20]]), ("46h 1 66666666", [[20, 80], [0]])],
)
def test_the_race_shows_what_is_safe_and_at_risk_and_ends_at_the_flag(start, played, lengths):
    races = start(played=played, target=50).board.select(".race")
    drawn = [[round(float(bar["width"][:-1])) for bar in race.select("svg")] for race in races]
    assert drawn == lengths


def test_every_press_of_a_game_has_a_picture_of_its_own(start):
    owner = start("46", played="6666", target=30, starter=1)
    seen = []
    for label in "Continue", "Roll", "Hold":
        seen.append(picture_on(owner.button(label)))
        owner.press(label)
    rig(owner.moment["game"], "", played="1 66666")
    owner.refresh()
    for label in "Hold and win", "Rematch":
        seen.append(picture_on(owner.button(label)))
        owner.press(label)
    assert seen == ["onward", "roll", "bank", "crown", "again"]
    assert all(owner.page.find(id=f"{name}-picture") for name in seen)


def test_the_die_presses_roll_only_for_whoever_may_roll_it(start, stranger):
    owner = start("1")
    assert owner.board.select_one(".felt label")["for"] == owner.button("Roll")["id"]
    assert len(owner.board.select("[value=roll]")) == 1
    assert not stranger.open(owner.url).board.select("label")
    assert not owner.press("Roll").board.select("label")
    assert not owner.open("/play/together/").press("Start game", die="own").board.select("label")


def test_a_shared_device_shows_whose_turn_it_is_by_their_pig(owner):
    owner.open("/play/together/").press("Start game")
    rig(owner.moment["game"], "1")
    assert owner.refresh().board.select("#headline .pig.seat-0")
    assert owner.press("Roll").board.select("#headline .pig.seat-1")
