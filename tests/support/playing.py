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


def start_room_game(pages, names=("Ana", "Ben")):
    """A game to 30, which the first page hosts and starts. It is set up by POST, for speed."""

    def post(page, address, **fields):
        token = next(
            each["value"] for each in page.context.cookies() if each["name"] == "csrftoken"
        )
        answer = page.request.post(address, form=fields | {"csrfmiddlewaretoken": token})
        assert answer.ok, answer.text()
        return answer.url

    for page in pages:
        page.request.get("/rooms/")
    link = post(pages[0], "/rooms/", name=names[0])
    for page, name in zip(pages, names, strict=True):
        post(page, link, do="join", name=name)
        post(page, link, do="ready")
    post(pages[0], link, do="set_up", target="30")
    post(pages[0], link, do="start")
    for page in pages:
        page.goto(link)
    return link


def next_press(page):
    """What a player who holds at 18, or to win, would press."""
    if button(page, "Continue").is_visible():
        return "Continue"
    at_risk = int(page.locator("#board").get_attribute("data-turn-total"))
    return "Hold" if at_risk >= 18 or button(page, "Hold and win").is_visible() else "Roll"


def play_to_the_end(pages, act=move):
    """Returns the finished game's notation."""
    boards = [page.locator("#board") for page in pages]
    while boards[0].get_attribute("data-winner") is None:
        played = notation(pages[0])
        for page, board in zip(pages, boards, strict=True):
            expect_game(page, played)
            if board.get_attribute("data-your-turn") is not None:
                act(page, next_press(page))
                break
        expect(boards[0]).not_to_have_attribute("data-game", played)
    return notation(pages[0])
