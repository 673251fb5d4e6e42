"""A child who cannot read plays by the pictures."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.playing import expect_game, move, rig, start_shared_game

COINS = """coins => coins.map(coin => {
  const { x, y, width } = coin.getBoundingClientRect();
  return { stack: Math.floor((coin.offsetLeft + width / 2 - coins[0].offsetLeft) / width), x, y };
})"""


def tap_on(page, selector):
    """Whatever is on top there takes the tap, as it would a finger's."""
    box = page.locator(selector).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_tap_on_the_die_rolls_it_once(new_page, server, scripts):
    page = new_page(has_touch=True, java_script_enabled=scripts)
    start_shared_game(page)
    rig(server, [page], "45")
    expect(page.locator("#roll")).to_be_enabled()
    tap_on(page, "#die")
    expect_game(page, "4")
    move(page, "Hold")
    expect_game(page, "4h")


def test_the_pictures_add_nothing_for_a_screen_reader(page, server):
    start_shared_game(page)
    rig(server, [page], "", played="463")
    expect(page.locator("#roll")).to_be_enabled()  # a new page ignores taps for a moment
    heard = page.locator("#board").aria_snapshot()
    pictures = page.locator("#board :is(.picture, .pile, .race, label, #headline .pig)")
    pictures.evaluate_all("all => all.forEach(each => each.remove())")
    assert page.locator("#board").aria_snapshot() == heard
    assert 'button "Roll"' in heard
    assert 'button "Hold · bank 13"' in heard


@pytest.mark.parametrize(("played", "stacks"), [("463", [5, 5, 3]), ("6" * 10, [5] * 12)])
def test_coins_stand_in_fives_short_of_the_piggy_bank(new_page, server, played, stacks):
    page = new_page(reduced_motion="reduce")
    start_shared_game(page)
    rig(server, [page], "", played)
    coins = page.locator(".coins i").evaluate_all(COINS)
    assert list(Counter(coin["stack"] for coin in coins).values()) == stacks
    assert [coin["y"] for coin in coins[:5]] == sorted({c["y"] for c in coins}, reverse=True)
    assert coins[-1]["x"] < page.locator(".pile .picture").bounding_box()["x"]


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", 13), ("reduce", 0)])
def test_coins_are_poured_and_spilt_unless_motion_is_reduced(new_page, server, motion, moving):
    page = new_page(reduced_motion=motion)
    start_shared_game(page)
    for label, in_sight in ("Hold", 0), ("Roll", 13):
        rig(server, [page], "1", played="463")
        page.evaluate("""table.addEventListener("pig:moved", () => {
          const coins = [...document.querySelectorAll(".coins i")];
          window.moving = coins.filter(coin => coin.getAnimations().length).length;
        })""")
        move(page, label)
        assert page.evaluate("moving") == moving
        expect(page.locator(".coins i:visible")).to_have_count(in_sight)


def test_the_next_player_takes_the_table_after_each_turn(page, server):
    start_shared_game(page)
    rig(server, [page], "11")
    for seat in 1, 0:
        move(page, "Roll")
        pig = page.locator(f".next > .pig.seat-{seat}")
        expect(pig).to_have_css("opacity", "0")  # the 1 is seen first
        expect(pig).to_have_css("opacity", "1")


def test_a_win_is_the_obvious_press_and_leaves_nothing_under_the_thumb(new_page, server):
    page = new_page(reduced_motion="reduce")
    start_shared_game(page)
    rig(server, [page], "", played="6" * 17)
    expect(page.locator("#roll.primary, .felt label")).to_have_count(0)
    keys = page.locator("#moves").bounding_box()
    page.locator("#hold").click()
    expect(page.locator("#rematch")).to_be_visible()
    again = page.locator("#again").bounding_box()
    assert again["y"] + again["height"] < keys["y"]


def test_undo_does_not_picture_the_turn_before(page, server):
    start_shared_game(page, die="own")
    rig(server, [page], "", played="4611")
    page.locator("#undo").click()
    expect(page.locator(".felt.seat-1 #die")).to_have_attribute("data-face", "0")
    expect(page.locator(".spilt, .felt [href='#pig-bust']")).to_have_count(0)


def test_a_notice_leaves_the_scores_in_sight(page, server):
    start_shared_game(page)
    expect(page.locator("#roll")).to_be_enabled()
    page.locator("#moves [name=at]").evaluate("field => field.value = 7")
    page.locator("#roll").click()
    expect(page.locator("#notice")).not_to_be_empty()
    lanes = page.locator(".lanes").bounding_box()
    assert page.locator("#notice").bounding_box()["y"] > lanes["y"] + lanes["height"]
