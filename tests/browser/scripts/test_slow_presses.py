"""Any number of taps on one board make at most one move, and no fate is ever guessed."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.scripts.bad_line import BadLine, hold_posts
from tests.support.playing import (
    button,
    expect_game,
    game_id,
    notation,
    post,
    press,
    rig,
    start_room_game,
    start_shared_game,
    stop_clock,
    stored,
    tap,
)
from tests.support.waiting import wait_until

STEPS = 100
LEAST_MOVES = 3
SENDING = "Still sending…"
# Reads the board and taps in one go, so that no stage can come between the two. A tap on a button
# that says it is resting was not a press.
TAP = """id => {
  const seen = document.getElementById("board").dataset.game;
  const button = document.getElementById(id);
  const isResting = button.hasAttribute("aria-disabled");
  button.click();
  return isResting ? "no board" : seen;
}"""


def moves_of(played):
    """Each move, with the moves that were on the board before it."""
    symbols = played.replace(" ", "")
    return {(symbols[:n], "hold" if each == "h" else "roll") for n, each in enumerate(symbols)}


def turns_ended(played):
    return played.count("h") + played.count("1")


def run_until(page, condition, what):
    def has_come():
        page.clock.run_for(400)
        return condition()

    wait_until(has_come, what)


@pytest.mark.parametrize("way", ["post", "move"], ids=["by POST", "by socket"])
def test_every_stored_move_was_pressed_on_the_board_before_it(new_page, server, way):
    random = Random(9)
    page, rival = new_page(), new_page()
    if way == "move":
        link = start_room_game([page, rival], target=100)
        rival.goto("about:blank")
    else:
        start_shared_game(page, target=100)
    line = BadLine(page, random)
    page.clock.install()
    rig(server, [page], "45")
    stop_clock(page)
    pressed, notices = set(), set()

    def play_the_rivals_turn():
        while turns_ended(played := stored(server, page)) % 2:
            seen = played.replace(" ", "")
            do = "hold" if played[-1] in "23456" else "roll"
            pressed.add((seen, do))
            post(rival, link, do=do, game=game_id(page), at=len(seen))

    for taken in range(5 * STEPS):
        if taken >= STEPS and len(moves_of(stored(server, page))) >= LEAST_MOVES:
            break
        step = random.choice(["tap", "wait", "wait", "line", "line", "line"])
        if step == "tap":
            do = random.choice(["roll", "roll", "hold"])
            pressed.add((page.evaluate(TAP, do).replace(" ", ""), do))
        elif step == "wait":
            page.clock.run_for(random.choice([100, 400, 400, 2100]))
        else:
            line.misbehave()
            if way == "move":
                play_the_rivals_turn()
        assert moves_of(stored(server, page)) <= pressed
        notices.add(page.locator("#notice").text_content())

    def has_settled():
        line.flush()
        is_waiting = page.locator("#notice:not(:empty), #table [aria-busy]").count()
        return not is_waiting and not line.held and notation(page) == stored(server, page)

    run_until(page, has_settled, "the page to settle")
    assert moves_of(notation(page)) <= pressed
    assert len(moves_of(notation(page))) >= LEAST_MOVES
    assert notices == {"", SENDING}
    assert {fate for _, fate in line.mishaps} == {"delivered", "repeated", "lost"}
    assert way in {kind for kind, _ in line.mishaps}


@pytest.fixture
def held(page, server):
    """The POSTs of a shared game whose clock is stopped, and whose first die is a 4."""
    start_shared_game(page)
    page.clock.install()
    rig(server, [page], "456")
    stop_clock(page)
    return hold_posts(page)


def test_a_second_tap_on_a_slow_line_makes_no_second_move(page, held):
    tap(page, "Roll")
    page.clock.run_for(6000)
    expect(page.get_by_role("alert")).to_have_text(SENDING)
    tap(page, "Roll")
    page.clock.run_for(500)
    for route in held:
        route.fulfill(response=route.fetch())
    expect_game(page, "4")
    expect(page.locator("#notice")).to_be_empty()
    tap(page, "Roll")  # already on its way down when the die landed
    page.unroute_all()
    page.clock.resume()
    press(page, "Hold")
    expect_game(page, "4h")


def test_only_a_refusal_ends_a_press_that_has_no_board(page, held):
    tap(page, "Roll")
    for status, text, shown in [
        (503, "No database.", f"{SENDING} No database."),
        (200, "A hotel's log-in page.", SENDING),
        (429, "Too many.", f"{SENDING} Too many."),  # an earlier copy may yet count
        (409, "Not your turn.", "Not your turn."),
    ]:
        run_until(page, lambda: held, "the press to be sent")
        held.pop().fulfill(status=status, content_type="text/plain", body=text)
        expect(page.get_by_role("alert")).to_have_text(shown)
    page.clock.run_for(5000)
    expect(button(page, "Roll")).to_be_enabled()
    expect(page.locator("#table[data-rolling]")).to_have_count(0)
    assert held == []
