"""A page's presses count once each and in order, and none vanishes."""

import pytest
from playwright.sync_api import expect

from tests.browser.scripts.bad_line import hold_posts
from tests.support.playing import (
    button,
    create_room,
    expect_game,
    game_id,
    post,
    press,
    rig,
    start_computer_game,
    start_room_game,
    start_shared_game,
    stop_clock,
    stored,
    wait_for_socket,
)
from tests.support.waiting import wait_until

KEYS = {"h": "#hold", "u": "#undo"} | {face: f'[name=face][value="{face}"]' for face in "123456"}


def tap_keys(page, keys, gap_ms=0):
    for key in keys:
        page.locator(KEYS[key]).click(force=True)
        page.clock.run_for(gap_ms)


def answer_all(page, held):
    def is_all_answered():
        while held:
            held.pop(0).continue_()
        return not page.locator("#table [aria-busy]").count()

    wait_until(is_all_answered, "every press to be answered")


@pytest.fixture
def scorekeeper(page):
    """A game with the table's own die, whose clock moves only as told."""
    page.clock.install()
    start_shared_game(page, die="own", target=30)
    stop_clock(page)
    return page


def test_taps_that_outrun_a_slow_line_show_at_once_and_count_in_order(scorekeeper):
    page, held = scorekeeper, hold_posts(scorekeeper)
    tap_keys(page, "463h", gap_ms=200)
    expect(page.locator(".pending-taps .die")).to_have_count(3)
    expect(page.locator(".pending-taps")).to_contain_text("Hold")
    assert len(held) == 1
    for keys in "55", "2h", "61":  # an answer takes 400 ms, which is two taps
        with page.expect_request("**/?lang=*"):
            held.pop().continue_()
        tap_keys(page, keys, gap_ms=200)
    answer_all(page, held)
    expect_game(page, "463h 552h 61")
    for seat, banked in enumerate(["13", "12"]):
        expect(page.locator(f'[data-seat="{seat}"]')).to_have_attribute("data-banked", banked)
    expect(page.locator(".pending-taps, #notice:not(:empty)")).to_have_count(0)


def test_a_bounce_on_the_1_ends_one_turn_and_nothing_else_is_swallowed(scorekeeper):
    tap_keys(scorekeeper, "1")
    expect_game(scorekeeper, "1")
    tap_keys(scorekeeper, "11", gap_ms=250)  # bounces
    tap_keys(scorekeeper, "1661" + "4hh" + "5h")
    expect_game(scorekeeper, "1 1 661 4h 5h")


def test_undo_queues_like_any_tap_even_after_a_win(scorekeeper, server):
    rig(server, [scorekeeper], "", played="66666h")
    held = hold_posts(scorekeeper)
    tap_keys(scorekeeper, "uu5h")
    answer_all(scorekeeper, held)
    expect_game(scorekeeper, "66665h")


def test_a_refusal_goes_at_the_first_tap_after_there_was_time_to_read_it(scorekeeper):
    page, held = scorekeeper, hold_posts(scorekeeper)
    tap_keys(page, "66666h4", gap_ms=100)
    answer_all(page, held)
    expect(page.locator("#notice")).to_contain_text("over")
    page.clock.run_for(3000)
    tap_keys(page, "u")
    expect(page.locator("#notice")).to_be_empty()


def test_taps_behind_a_refused_one_are_dropped_and_the_page_says_so(scorekeeper, server):
    page, held = scorekeeper, hold_posts(scorekeeper)
    tap_keys(page, "45")
    post(page, page.url, do="roll", face=2, game=game_id(page), at=0)  # from another tab
    answer_all(page, held)
    expect(page.get_by_role("alert")).to_contain_text("did not count")
    expect_game(page, "2")
    assert stored(server, page) == "2"
    tap_keys(page, "6")
    answer_all(page, held)
    expect_game(page, "26")


def test_leaving_asks_first_while_a_tap_waits_its_turn(scorekeeper):
    hold_posts(scorekeeper)
    tap_keys(scorekeeper, "45")
    with scorekeeper.expect_event("dialog") as asked:
        scorekeeper.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()


def test_start_game_does_not_overtake_the_target_that_was_chosen_before_it(new_page):
    ana, ben = new_page(), new_page()
    link = create_room(ana)
    ben.request.get(link)
    post(ben, link, do="join", name="Ben")
    post(ben, link, do="ready")
    post(ana, link, do="ready")
    wait_for_socket(ana)
    held = hold_posts(ana)
    ana.get_by_text("Set up the game").click()
    for target in "50", "30":
        ana.get_by_label(target, exact=True).check()
    press(ana, "Start game")
    post(ben, link, do="rename", name="Benno")
    expect(ana.locator("[data-seat]").last).to_contain_text("Benno")
    expect(ana.get_by_label("30", exact=True)).to_be_checked()
    expect(button(ana, "Start game")).to_have_attribute("aria-busy", "true")
    assert {route.request.post_data for route in held} == {held[0].request.post_data}
    answer_all(ana, held)
    expect(ana.locator("#board .score").first).to_contain_text("/ 30")


def test_a_step_does_not_overtake_a_pending_press(page, server):
    page.clock.install()
    start_computer_game(page)
    stop_clock(page)
    rig(server, [page], "", played="1")
    held = hold_posts(page)
    page.clock.run_for(400)
    press(page, "Show win chance")
    page.clock.run_for(1500)  # past the computer's pause
    answer_all(page, held)
    expect(page.locator(".win-chance")).to_be_visible()
    assert stored(server, page) == "1"


def test_a_leave_that_a_proxy_repeats_does_not_forfeit_a_later_game(new_page):
    ana, ben = new_page(), new_page()
    ana.request.get("/rooms/")
    link = post(ana, "/rooms/", name="Ana")
    ben.goto(link)
    press(ben, "Join room")
    for summary in "Room options", "Leave room":
        ben.get_by_text(summary, exact=True).click()
    with ben.expect_request(lambda request: "do=leave" in (request.post_data or "")) as leave:
        press(ben, "Yes, leave")
    for label in "Join room", "Ready to play":
        press(ben, label)
    expect(button(ben, "Not ready yet")).to_be_visible()
    for action in "ready", "start":
        post(ana, link, do=action)
    assert ben.request.fetch(leave.value).ok
    ben.reload()
    expect(ben.locator("#board:not([data-winner]) #roll")).to_be_visible()


def test_one_who_leaves_from_the_foot_of_the_page_is_shown_the_board(new_page):
    pages = [new_page(), new_page()]
    link = start_room_game(pages)
    ben = pages[1]
    ben.set_viewport_size({"width": 360, "height": 640})
    ben.goto(f"{link}?focus=off")
    ben.get_by_text("Leave room", exact=True).click()
    expect(ben.locator("#headline")).not_to_be_in_viewport()
    press(ben, "Yes, leave")
    expect(ben.locator("#headline", has_text="forfeit")).to_be_in_viewport()
