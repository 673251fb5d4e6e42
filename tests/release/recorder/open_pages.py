"""Uses the release's pages in Chromium, and keeps everything that their scripts send."""

import shutil

from playwright.sync_api import expect, sync_playwright

from tests.release.browser import HOLDS_AT, Browser

# The others name the recording's browser and port, or are worked out again for each request.
KEPT_HEADERS = ("accept", "content-type", "cookie", "hx-", "origin", "referer", "sec-fetch", "x-")


def record(url, scenes):
    uses = {"computer": computer_game, "socket": room_game, "polling": room_game, "lobby": lobby}
    traffic = {"headers": []}  # each set of headers once: a request gives its number
    with sync_playwright() as playwright:
        program = shutil.which("chromium-headless-shell")
        chromium = playwright.chromium.launch(executable_path=program)
        for name, scene in scenes.items():
            context = chromium.new_context(reduced_motion="reduce")
            cookies = scene["seats"]["0"]
            context.add_cookies([{"name": k, "value": v, "url": url} for k, v in cookies.items()])
            page = context.new_page()
            if name == "polling":
                page.route_web_socket("**/socket/", lambda socket: None)  # it never answers
            sent = listen(page)
            page.goto(f"{url}{scene['path']}?focus=off")
            scene["ending"] = uses[name](page, Browser(url, cookies), scene["path"])
            traffic[name] = [
                each if isinstance(each, dict) else kept(each, url, traffic["headers"])
                for each in sent
            ]
            context.close()
    return traffic


def listen(page):
    sent = []

    def request(request):
        if request.resource_type in {"xhr", "fetch"} or request.method == "POST":
            sent.append(request)

    def socket(socket):
        sent.append({"connect": "/" + socket.url.split("/", 3)[3]})
        socket.on("framesent", lambda text: sent.append({"message": text}))

    page.on("request", request)
    page.on("websocket", socket)
    return sent


def kept(request, url, known):
    headers = {
        name: value.replace(url, "{site}")
        for name, value in request.all_headers().items()
        if name.startswith(KEPT_HEADERS)
    }
    if headers not in known:
        known.append(headers)
    path = request.url.removeprefix(url)
    return {
        "method": request.method,
        "path": path,
        "body": request.post_data,
        "headers": known.index(headers),
    }


def press(page, label):
    """Presses a button, and waits for the next revision."""
    revision = page.locator("#stage").get_attribute("data-revision")
    page.get_by_role("button", name=label).first.click()
    expect(page.locator("#stage")).not_to_have_attribute("data-revision", revision, timeout=30_000)


def play(page):
    board = page.locator("#board")
    while True:
        page.locator("#board[data-your-turn], #board[data-winner]").wait_for(timeout=120_000)
        if board.get_attribute("data-winner"):
            return
        press(page, "Hold" if int(board.get_attribute("data-turn-total")) >= HOLDS_AT else "Roll")


def computer_game(page, reader, path):
    for label in ("Hint", "Show win chance", "Hide win chance"):
        press(page, label)
    play(page)
    page.get_by_role("button", name="Rematch").click()
    page.wait_for_url(lambda address: path not in address)
    return reader.open(path).board


def room_game(page, reader, path):
    page.wait_for_timeout(3000)  # for the socket to open, or for the first poll
    press(page, "🐷")
    play(page)
    return reader.open(path).board


def lobby(page, reader, path):
    page.locator("#table[data-live]").wait_for()
    for label in ("50", "Allow emoji reactions"):
        with page.expect_response(lambda response: response.request.method == "POST"):
            page.get_by_label(label, exact=True).click()
    page.get_by_label("Your name").fill("Zoë & co")
    for label in ("Rename", "Remove Ben", "Allow back", "Add Steady", "Ready to play"):
        press(page, label)
    press(page, "Start game")
    page.get_by_role("button", name="Move to another device").click()
    page.get_by_label("Seat link").wait_for()
    return reader.open(path).board
