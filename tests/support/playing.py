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


def game_id(page):
    return page.locator("#board").get_attribute("data-move").partition(":")[0]


def stored(server, page):
    """The notation that the database has for the game on this page."""
    return server.sql("SELECT notation FROM piggame_game WHERE id = ?", game_id(page))[0][0]


def wait_for_socket(page):
    page.locator("#table[data-live]").wait_for()


def stop_clock(page):
    """From now on the page's timers run only as told. Its clock must have been installed."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)


def tap(page, label):
    """Unlike `press`, does not wait until the button would take it."""
    button(page, label).click(force=True)


def rig(server, pages, faces, played=""):
    """Puts the game on these pages at the position `played`, with these dice to come."""
    server.sql(
        "UPDATE piggame_game SET secret = ?, notation = ?, revision = revision + 1 WHERE id = ?",
        secret_rolling(faces, played),
        played,
        game_id(pages[0]),
    )
    server.sql("UPDATE rooms_room SET revision = revision + 1 WHERE game_id = ?", game_id(pages[0]))
    for page in pages:
        page.reload()


def start_game(page, address, **fields):
    """It is set up by POST, for speed."""
    page.request.get(address)
    page.goto(post(page, address, **fields))


def start_computer_game(page, target=30):
    start_game(page, "/play/", target=target)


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


def post(page, address, **fields):
    """Posts as this page's browser, past the page itself. Returns the address that it leads to."""
    token = next(each["value"] for each in page.context.cookies() if each["name"] == "csrftoken")
    answer = page.request.post(address, form=fields | {"csrfmiddlewaretoken": token})
    assert answer.ok, answer.text()
    return answer.url


def start_shared_game(page, **fields):
    start_game(page, "/play/together/", **fields)


def start_room_game(pages, names=("Ana", "Ben"), target=30):
    """A game that the first page hosts and starts. It is set up by POST, for speed."""
    for page in pages:
        page.request.get("/rooms/")
    link = post(pages[0], "/rooms/", name=names[0])
    for page, name in zip(pages, names, strict=True):
        post(page, link, do="join", name=name)
        post(page, link, do="ready")
    post(pages[0], link, do="set_up", target=str(target))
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
