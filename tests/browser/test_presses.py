import pytest
from playwright.sync_api import expect

from tests.browser.scripts.bad_line import hold_posts
from tests.support.playing import (
    button,
    create_room,
    expect_game,
    move,
    notation,
    press,
    rig,
    start_computer_game,
    start_room_game,
    start_shared_game,
    stop_clock,
    stored,
    tap,
)
from tests.support.waiting import wait_until


@pytest.fixture(params=["computer", "room"])
def player(request, new_page):
    page = new_page(has_touch=True)
    if request.param == "room":
        start_room_game([page, new_page()])
    else:
        start_computer_game(page)
    return page


def double_tap(page, label, answered, gap_ms=150):
    """The page's clock moves only as told, so the gap between taps is the same on any machine."""
    expect(button(page, label)).to_be_enabled()
    box = button(page, label).bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    stop_clock(page)
    page.touchscreen.tap(*spot)
    answered()
    page.clock.run_for(gap_ms)
    page.touchscreen.tap(*spot)
    page.clock.resume()


def test_a_double_tap_rolls_once(player, server):
    player.clock.install()
    rig(server, [player], "456")
    double_tap(player, "Roll", lambda: wait_until(lambda: stored(server, player), "the roll"))
    expect_game(player, "4")
    move(player, "Hold")
    assert stored(server, player).startswith("4h")


def test_the_second_tap_does_not_land_on_a_control_that_has_just_appeared(player, server):
    player.clock.install()
    rig(server, [player], "", played="66666")
    posts = []
    player.on("request", lambda request: posts.append(request.post_data or ""))
    double_tap(player, "Hold", lambda: expect(button(player, "Rematch")).to_be_visible(), 700)
    press(player, "Exit focus")
    expect(player.locator("#secret")).to_be_visible()
    assert not any("rematch" in each for each in posts)


def test_a_double_tap_on_a_fold_presses_nothing_in_it(new_page):
    page = new_page()
    page.clock.install()
    create_room(page)
    page.get_by_text("Room options").click()
    expect(button(page, "Rename")).to_be_enabled()
    stop_clock(page)
    page.get_by_text("Leave room").click()
    tap(page, "Yes, leave")
    expect(button(page, "Yes, leave")).not_to_have_attribute("aria-busy", "true")
    page.clock.resume()
    press(page, "Ready to play")
    expect(button(page, "Not ready yet")).to_be_visible()


def test_on_a_slow_line_a_second_tap_does_not_take_back_the_first(new_page):
    page = new_page()
    page.clock.install()
    create_room(page)
    expect(button(page, "Ready to play")).to_be_enabled()
    held = hold_posts(page)
    stop_clock(page)
    with page.expect_request("**/?lang=*"):
        tap(page, "Ready to play")
    page.clock.run_for(1000)
    held.pop().continue_()
    button(page, "Not ready yet").wait_for()
    expect(page.locator("#table [aria-busy]")).to_have_count(0)
    expect(button(page, "Not ready yet")).to_be_disabled()
    page.clock.run_for(400)
    expect(button(page, "Not ready yet")).to_be_enabled()


def test_a_quick_tap_somewhere_else_counts(page):
    start_computer_game(page)
    page.clock.install()
    expect(button(page, "Hint")).to_be_enabled()
    stop_clock(page)
    tap(page, "Hint")
    tap(page, "Show win chance")
    page.clock.resume()
    expect(button(page, "Keep hints on")).to_be_visible()
    expect(button(page, "Hide win chance")).to_be_visible()


def wait_for_the_1(page):
    def has_landed():
        page.clock.run_for(50)
        return notation(page) == "1"

    wait_until(has_landed, "the die to land")


def test_on_a_shared_device_a_second_tap_is_not_the_next_players_roll(new_page, server):
    page = new_page(has_touch=True)
    start_shared_game(page)
    page.clock.install()
    rig(server, [page], "14")
    double_tap(page, "Roll", lambda: wait_for_the_1(page), 700)
    expect(button(page, "Roll")).to_be_enabled()
    assert stored(server, page) == "1"


@pytest.mark.parametrize("key", ["Enter", "r"])
def test_a_held_key_rolls_once(page, server, key):
    start_computer_game(page)
    rig(server, [page], "456")
    button(page, "Roll").focus()
    for _ in range(3):  # each press of a key that is down is a repeat
        expect(button(page, "Roll")).to_be_enabled()
        page.keyboard.down(key)
    page.keyboard.up(key)
    expect(button(page, "Hold")).to_be_enabled()
    page.keyboard.press("H")
    expect(page.locator('[data-seat="0"]')).to_have_attribute("data-banked", "4")


def test_the_keys_can_be_switched_off(page, server):
    start_computer_game(page)
    rig(server, [page], "456")
    page.get_by_text("Settings").click()
    page.get_by_label("R and H keys play").uncheck()
    page.reload()
    expect(button(page, "Roll")).to_be_enabled()
    page.keyboard.press("r")
    move(page, "Roll")
    assert notation(page) == "4"


def test_the_keys_do_not_play_while_typing(pair, server):
    ana = pair[0]
    rig(server, pair, "456")
    press(ana, "Exit focus")
    expect(button(ana, "Roll")).to_be_enabled()
    ana.get_by_label("Invitation link").press("r")
    move(ana, "Roll")
    assert notation(ana) == "4"


def test_the_die_tumbles_before_the_server_answers(page, server):
    start_computer_game(page)
    rig(server, [page], "4")
    held = []
    page.route("**/play/*/*", lambda route: held.append(route))
    with page.expect_request("**/play/*/*"):
        press(page, "Roll")
    expect(page.locator("#die")).to_have_css("animation-name", "tumble")
    page.unroute("**/play/*/*")
    expect(page.locator("#die")).to_have_attribute("data-face", "4")
    expect(page.locator("#die")).to_have_css("animation-name", "none")


def test_no_number_gives_a_roll_away_while_the_die_is_in_the_air(pair, server):
    ana, ben = pair
    ben.clock.install()
    rig(server, pair, "4")
    stop_clock(ben)
    before = ben.locator("#board").inner_text()
    move(ana, "Roll")
    expect(ben.locator("#die")).to_have_css("animation-name", "tumble")
    assert ben.locator("#board").inner_text() == before
    ben.clock.run_for(350)
    assert notation(ben) == "4"
