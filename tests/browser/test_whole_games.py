import pytest
from playwright.sync_api import expect

from piggame.engine.notation import parse
from piggame.engine.rules import Position, replay
from tests.support.playing import (
    button,
    create_room,
    expect_game,
    join_room,
    move,
    next_press,
    notation,
    play_to_the_end,
    press,
    rig,
)


def check_result(page, players):
    """The board shows what the rules make of the game's moves."""
    position = replay(Position.opening(players, 30), parse(notation(page)))
    banked = [int(each.get_attribute("data-banked")) for each in page.locator("[data-seat]").all()]
    assert banked == list(position.banked)
    assert page.locator("#board").get_attribute("data-winner") == str(position.winner)


def choose_a_short_game(page):
    page.goto("/play/")
    page.get_by_label("30", exact=True).check()
    press(page, "Play computer")


def test_a_game_against_the_computer(page, server):
    choose_a_short_game(page)
    rig(server, [page], "6665166")
    page.get_by_text("Settings").click()
    page.get_by_label("Fast computer").check()
    page.keyboard.press("Escape")
    while not page.locator("[data-winner]").count():
        move(page, next_press(page))
        page.locator("[data-your-turn], [data-winner]").wait_for()
    check_result(page, players=2)
    press(page, "Rematch")
    expect(page.get_by_role("heading", level=1)).to_have_text("Beginner’s turn")
    assert page.get_by_label("Fast computer").is_checked()


def test_a_game_against_the_computer_without_javascript(new_page, server):
    page = new_page(java_script_enabled=False)
    choose_a_short_game(page)
    rig(server, [page], "6665166")
    press(page, "Exit focus")
    while not page.locator("[data-winner]").count():
        move(page, next_press(page))
    check_result(page, players=2)
    expect(page.get_by_role("heading", name="Score sheet")).to_be_visible()
    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.locator("[data-luck]")).to_have_count(2)


@pytest.mark.thorough
def test_a_room_game_among_four_friends_and_a_watcher(new_page, server):
    pages = [new_page() for _ in range(4)]
    link = create_room(pages[0])
    pages[0].get_by_text("Set up the game").click()
    pages[0].get_by_label("30", exact=True).check()
    for page, name in zip(pages[1:], ["Ben", "Cy", "Di"], strict=True):
        join_room(page, link, name)
        press(page, "Ready to play")
    press(pages[0], "Ready to play")
    press(pages[0], "Start game")
    rig(server, pages, "66611166")
    watcher = new_page()
    watcher.goto(link)
    played = play_to_the_end(pages)
    for page in [*pages, watcher]:
        expect_game(page, played)
        check_result(page, players=4)
    press(pages[2], "Rematch")
    expect(pages[0].locator('[data-seat="2"]')).to_contain_text("Wants a rematch!")
    expect(pages[2].locator("#stage header")).to_contain_text("Ben starts")
    expect(pages[2].locator("[data-seat]", has_text="1 win")).to_have_count(1)


@pytest.mark.thorough
def test_a_room_game_without_javascript(new_page, server):
    ana, ben = pages = [new_page(java_script_enabled=False) for _ in range(2)]
    join_room(ben, create_room(ana), "Ben")
    ana.get_by_text("Set up the game").click()
    ana.get_by_label("30", exact=True).check()
    button(ana, "Save").first.click()
    for page in ben, ana:
        press(page, "Ready to play")
    press(ana, "Start game")
    rig(server, pages, "6665166")
    while not ana.locator("[data-winner]").count():
        mover = pages[int(ana.locator("#board").get_attribute("data-to-move"))]
        move(mover, next_press(mover))
        for page in pages:
            page.get_by_role("link", name="Refresh").click()
    check_result(ben, players=2)


@pytest.mark.thorough
def test_a_room_game_by_keyboard_alone_never_drops_focus(new_page, server):
    def reach(page, control):
        for _ in range(40):
            if control.evaluate("control => control === document.activeElement"):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def key_press(page, label):
        reach(page, button(page, label))
        expect(button(page, label)).to_be_enabled()
        page.keyboard.press("Enter")

    def key_move(page, label):
        before = notation(page)
        key_press(page, label)
        expect(page.locator("#board")).not_to_have_attribute("data-game", before)
        expect(page.locator("#board :focus")).to_have_count(1)

    ana, ben = pages = [new_page(), new_page()]
    ana.goto("/rooms/")
    key_press(ana, "Create room")
    reach(ana, ana.get_by_text("Set up the game"))
    ana.keyboard.press("Enter")
    reach(ana, ana.get_by_label("100", exact=True))
    ana.keyboard.press("ArrowRight")
    ben.goto(ana.url)
    key_press(ben, "Join room")
    for page in ben, ana:
        key_press(page, "Ready to play")
        expect(button(page, "Not ready yet")).to_be_focused()
    key_press(ana, "Start game")
    for page in pages:
        expect(page.locator("#board #headline")).to_be_focused()
    rig(server, pages, "6665166")
    play_to_the_end(pages, key_move)
    check_result(ana, players=2)


def test_a_computer_plays_its_seat_in_a_room(page, server):
    create_room(page)
    page.get_by_text("Set up the game").click()
    for label in "Add Steady", "Ready to play", "Start game":
        press(page, label)
    rig(server, [page], "151")
    move(page, "Roll")
    expect_game(page, "1 51")


def test_a_family_shares_one_device(page, server):
    page.goto("/play/together/")
    for number, name in enumerate(["Mum", "Kit", "Gran"], 1):
        page.get_by_label(f"Player {number}").fill(name)
    press(page, "Start game")
    rig(server, [page], "51")
    for label in "Roll", "Hold", "Roll":
        move(page, label)
    expect(page.get_by_role("heading", level=1)).to_have_text("Gran’s turn")
