"""What the scripts ask of the device: its keys, screen, clipboard and history."""

from playwright.sync_api import expect

from tests.support.playing import (
    button,
    create_room,
    expect_game,
    move,
    press,
    rig,
    start_shared_game,
    stop_clock,
    tap,
)

COUNT_WAKE_LOCKS = """window.locks = 0;
Object.defineProperty(navigator, "wakeLock", {
  value: { request: async () => (locks++, { release: () => locks-- }) },
})"""


def test_with_the_tables_own_die_every_tap_counts_as_soon_as_the_last_has_shown(page):
    page.add_init_script(COUNT_WAKE_LOCKS)
    page.clock.install()
    start_shared_game(page, die="own", target=30)
    stop_clock(page)  # so nothing here can have waited for a timer
    for key, played in ("1", "1"), ("6", "1 6"), ("Shift+Digit6", "1 66"), ("6", "1 666"):
        page.keyboard.press(key)
        expect_game(page, played)
    for played in "1 6666", "1 66666":
        page.locator('button[name=face][value="6"]').click(force=True)
        expect_game(page, played)
    assert page.evaluate("locks") == 1
    tap(page, "Hold")
    expect_game(page, "1 66666h")
    assert page.evaluate("locks") == 0
    tap(page, "Undo")
    expect_game(page, "1 66666")
    assert page.evaluate("locks") == 1


def test_the_page_names_the_keys_and_the_language_of_its_requests(page, server):
    def in_other_words(route):
        html = route.fetch().text().replace('data-locale="en', 'data-locale="de')
        html = html.replace('"roll-key">R', '"roll-key">W').replace('"hold-key">H', '"hold-key">S')
        route.fulfill(body=html, content_type="text/html")

    start_shared_game(page)
    page.route(page.url, in_other_words)
    rig(server, [page], "45")
    for key, played in ("w", "4"), ("r", "45"), ("S", "45h"):
        expect(page.locator("#roll")).to_be_enabled()
        with page.expect_request("**/?lang=de*"):
            page.keyboard.press(key)
        expect_game(page, played)


def test_share_uses_the_share_sheet_or_else_the_clipboard(new_page, server):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    start_shared_game(page, target=30)
    rig(server, [page], "", played="66666")
    move(page, "Hold")
    share = page.locator("#stage [data-share]")
    review = server.url + page.locator("#review").get_attribute("href")

    page.evaluate("() => { navigator.share = async shared => { window.shared = shared } }")
    share.click()
    assert page.evaluate("shared.url") == review

    page.evaluate("navigator.share = undefined")
    share.click()
    expect(share).to_have_text(share.get_attribute("data-copied"))
    assert page.evaluate("navigator.clipboard.readText()").endswith(review)


def test_no_tab_and_no_step_back_shows_what_was_forgotten(page):
    link = create_room(page, "Zebedee")
    other_tab = page.context.new_page()
    other_tab.goto("/rooms/")
    other_tab.get_by_label("Your name").fill("Zebedee")
    page.goto("/")
    room = page.locator(f'a[href$="/{link.split("/")[-2]}/"]:not(.without-script)')
    expect(room).to_be_visible()
    page.goto("/forget/")
    press(page, "Forget this browser")
    expect(other_tab.get_by_label("Your name")).to_have_value("")
    for _ in range(4):
        page.go_back(wait_until="commit")
        page.wait_for_function("() => document.body?.offsetHeight && history.state?.forgotten")
        expect(room).to_have_count(0)
        expect(page.get_by_text("Zebedee")).to_have_count(0)
    expect(button(page, "Create room")).to_be_visible()
    expect(page.get_by_label("Your name")).to_have_value("")


def test_forgetting_reloads_a_page_whose_path_looks_like_an_address(page, server):
    address = f"{server.url}//{server.url.removeprefix('http://')}/rules/"
    other_tab = page.context.new_page()
    other_tab.goto(address)
    page.goto("/forget/")
    with other_tab.expect_event("load"):
        press(page, "Forget this browser")
    assert other_tab.url == address
