import pytest
from playwright.sync_api import expect

from tests.support.accessibility import SMALL_PHONE, check_suits_everyone
from tests.support.playing import (
    button,
    expect_game,
    move,
    press,
    rig,
    start_shared_game,
)

NAMES = [
    "Wolfgang Maximiliane",
    "李雷" * 10,
    "مريم عبد الرحمن",
    "Di",
    "W" * 20,
    "Annegret-Charlottine",
]
SIZES = [(320, 568), (375, 553), (844, 390), (768, 1024), (1440, 900)]
SCROLLS = (
    "({ scrollWidth, scrollHeight }) => scrollWidth > innerWidth || scrollHeight > innerHeight"
)
FIXED_PARTS = "#roll, #hold, #undo, [name=face], #headline, .felt, [data-seat]"
BOXES = "parts => parts.map(part => JSON.stringify(part.getBoundingClientRect()))"


@pytest.fixture
def start(server):
    """Six long names on one device, with these dice to come."""

    def start(page, faces, played="", die="site"):
        names = {f"name_{number}": name for number, name in enumerate(NAMES, 1)}
        start_shared_game(page, die=die, **names)
        rig(server, [page], faces, played)
        return page

    return start


@pytest.mark.parametrize(
    ("die", "labels"),
    [("site", ["Roll", "Hold", "Roll", "Roll"]), ("own", ["6", "Hold", "1", "Undo"])],
)
@pytest.mark.thorough
def test_the_board_fills_the_screen_and_nothing_shifts_between_moves(page, start, die, labels):
    def layouts():
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert not page.locator("html").evaluate(SCROLLS), (width, height)
            yield page.locator(FIXED_PARTS).evaluate_all(BOXES)

    start(page, "611", played="6" * 12, die=die).evaluate("document.fonts.ready")
    first = list(layouts())
    for label in labels:
        move(page, label)
        page.mouse.move(0, 0)
        assert list(layouts()) == first


def test_the_scorekeeper_and_its_ending_suit_everyone(new_page, start):
    page = new_page(viewport=SMALL_PHONE, reduced_motion="reduce")
    start(page, "", played="1 66h 551 1 2h 1 " + "6" * 17, die="own")
    check_suits_everyone(page)
    move(page, "Hold and win")
    expect(button(page, "Share")).to_be_enabled()
    assert not page.locator("html").evaluate(SCROLLS)
    check_suits_everyone(page)
    move(page, "Undo")
    expect(button(page, "Hold and win")).to_be_visible()


def test_focus_mode_is_left_and_regained_without_disturbing_the_game(page, start):
    start(page, "456")
    reminder = page.get_by_role("heading", name="The rules in short")
    move(page, "Roll")
    expect(reminder).to_be_hidden()
    page.keyboard.press("Escape")
    move(page, "Roll")
    expect(page.locator("#score-sheet .die")).to_have_count(2)
    page.reload()
    expect(reminder).to_be_visible()
    press(page, "Focus mode")
    expect(reminder).to_be_hidden()
    expect(button(page, "Exit focus")).to_be_visible()
    expect_game(page, "45")


@pytest.mark.thorough
def test_a_first_roll_hold_and_bust_are_each_explained_once(page, start):
    start(page, "45141")
    tips = []
    for label in "Roll", "Roll", "Hold", "Roll", "Roll", "Roll":
        move(page, label)
        tips.append(page.locator("#tip").inner_text())
    assert [bool(tip) for tip in tips] == [True, False, True, True, False, False]
    assert "A 1 wipes" in tips[3]
    move(start(page, "4"), "Roll")
    expect(page.locator("#tip")).to_be_empty()


def test_sound_and_vibration_are_off_until_switched_on_and_then_remembered(page, start):
    page.add_init_script("""
      window.heard = [];
      navigator.vibrate = () => heard.push("buzz");
      OscillatorNode.prototype.start = () => heard.push("note");
      OscillatorNode.prototype.stop = () => {};
    """)
    move(start(page, "45"), "Roll")
    assert page.evaluate("heard") == []
    page.get_by_text("Settings").click()
    page.get_by_label("Sound and vibration").check()
    page.reload()
    move(page, "Roll")
    assert page.evaluate("heard") == ["note", "buzz"]


@pytest.mark.parametrize(("motion", "celebrates"), [("no-preference", True), ("reduce", False)])
def test_a_win_is_celebrated_unless_motion_is_reduced(new_page, start, motion, celebrates):
    page = start(new_page(reduced_motion=motion), "", played="6" * 17)
    page.evaluate("""table.addEventListener("pig:moved", () => {
      window.moving = document.getAnimations().length > 0;
    })""")
    move(page, "Hold and win")
    assert page.evaluate("moving") == celebrates
    expect(page.locator(".felt > .pig use").last).to_have_attribute("href", "#pig-win")


def test_forced_colours_keep_the_pips_and_whose_turn_it_is(new_page, start):
    page = start(new_page(forced_colors="active"), "", played="4")
    style = "(part, name) => getComputedStyle(part)[name]"
    assert "radial-gradient" in page.locator("#die").evaluate(style, "backgroundImage")
    borders = [lane.evaluate(style, "borderColor") for lane in page.locator("[data-seat]").all()]
    assert borders[0] != borders[1] == borders[2]


def test_each_move_is_announced_once_with_the_totals(pair, server):
    ana, ben = pair
    rig(server, pair, "44")
    ben.evaluate("""() => {
      window.said = [];
      new MutationObserver(() => said.push(announcer.textContent))
        .observe(announcer, { childList: true });
    }""")
    for label in "Roll", "Well played", "Roll", "Hold":
        press(ana, label)
    expect_game(ben, "44h")
    assert ben.evaluate("said") == [
        "Ana rolled a 4. Now 4 at risk, 0 banked.",
        "Ana rolled a 4. Now 8 at risk, 0 banked.",
        "Ana held 8. Now 8 banked. Your turn",
    ]
