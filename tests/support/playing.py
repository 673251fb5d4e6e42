"""Steps that a player takes in a real browser."""

import re

from playwright.sync_api import expect

from tests.support.dice import secret_rolling


def button(page, label):
    return page.get_by_role("button", name=re.compile(f"^{re.escape(label)}"))


def press(page, label):
    button(page, label).click()


def move(page, label):
    """Presses Roll, Hold or Continue, and waits until the board shows it."""
    before = notation(page)
    press(page, label)
    expect(page.locator("#board")).not_to_have_attribute("data-game", before)


def notation(page):
    return page.locator("#board").get_attribute("data-game")


def expect_game(page, played, **options):
    expect(page.locator("#board")).to_have_attribute("data-game", played, **options)


def rig(server, pages, faces, played=""):
    """Puts the game on these pages at the position `played`, with these dice to come."""
    game = pages[0].locator("#board").get_attribute("data-move").partition(":")[0]
    server.sql(
        "UPDATE piggame_game SET secret = ?, notation = ?, revision = revision + 1 WHERE id = ?",
        secret_rolling(faces, played),
        played,
        game,
    )
    for page in pages:
        page.reload()


def start_computer_game(page, target=30):
    page.goto("/play/")
    page.get_by_label(str(target), exact=True).check()
    press(page, "Play computer")
    page.locator("#board").wait_for()


def create_room(page, name="Ana"):
    page.goto("/rooms/")
    page.get_by_label("Your name").fill(name)
    press(page, "Create room")
    return page.get_by_label("Invitation link").input_value()


def join_room(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    press(page, "Join room")
    button(page, "Ready to play").wait_for()


def start_room_game(pages, names=("Ana", "Ben", "Cy", "Di")):
    """The first page hosts and starts. Returns the invitation link."""
    link = create_room(pages[0], names[0])
    for page, name in zip(pages[1:], names[1:], strict=False):
        join_room(page, link, name)
    for page in reversed(pages):
        press(page, "Ready to play")
        button(page, "Not ready yet").wait_for()
    press(pages[0], "Start game")
    for page in pages:
        page.locator("#board").wait_for()
    return link
