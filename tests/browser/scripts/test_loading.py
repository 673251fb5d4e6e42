"""Scripts that fail to load, and scripts that have outlived their version."""

import re

from playwright.sync_api import expect

from tests.support.playing import (
    create_room,
    expect_game,
    move,
    press,
    rig,
    start_computer_game,
    start_shared_game,
    stop_clock,
    wait_for_socket,
)

# A library, the script that reports on the others, the core, the forms' script and a leaf.
PARTS = ["htmx", "idiomorph", "site/scripted", "live/stage", "live/forms", "board/computer"]


def test_whichever_script_fails_to_load_there_is_a_way_on(page, server):
    start_computer_game(page)
    page.clock.install()
    stop_clock(page)  # so that the page never asks for the computer's move by itself
    page.add_init_script("addEventListener('error', event => event.preventDefault())")
    for part in PARTS:
        page.route(re.compile(rf"/{part}[^/]*\.js$"), lambda route: route.abort())
        rig(server, [page], "", played="1 6666")
        page.clock.run_for(400)
        press(page, "Continue")
        expect(page.locator('#board[data-game="1 6666h"]'), part).to_be_visible()
        page.unroute_all()


def with_version(html, version):
    return re.sub(r'data-version="\w+"', f'data-version="{version}"', html)


def upgraded(route):
    route.fulfill(body=with_version(route.fetch().text(), "next"), content_type="text/html")


def test_an_old_page_reloads_once_even_if_it_is_given_the_old_version_again(page, server):
    start_shared_game(page)
    rig(server, [page], "456")
    page.route("**/?lang=*", upgraded)
    with page.expect_event("load"):
        press(page, "Roll")
    expect_game(page, "4")
    page.evaluate("window.isSamePage = true")
    move(page, "Roll")
    move(page, "Hold")
    assert page.evaluate("window.isSamePage")


def test_an_old_page_does_not_reload_under_a_name_that_is_being_typed(new_page):
    ana, ben = new_page(), new_page()
    is_upgraded = False

    def relay(page_end):
        def down(text):
            page_end.send(with_version(text, "next") if is_upgraded else text)

        page_end.connect_to_server().on_message(down)

    ben.route_web_socket("**/socket/*", relay)
    ben.goto(create_room(ana))
    wait_for_socket(ben)
    ben.get_by_label("Your name").fill("Ben")
    is_upgraded = True
    ben.route("**/?lang=*", upgraded)
    press(ana, "Ready to play")
    expect(ben.locator("#stage")).to_have_attribute("data-version", "next")
    expect(ben.get_by_label("Your name")).to_have_value("Ben")
    with ben.expect_event("load"):
        press(ben, "Join room")
        expect(ana.locator("[data-seat]").last).to_contain_text("Ben")
