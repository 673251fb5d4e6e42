import re

import pytest
from playwright.sync_api import expect

from tests.browser.scripts.bad_line import hold_posts
from tests.support.playing import (
    button,
    create_room,
    expect_game,
    move,
    notation,
    post,
    press,
    rig,
    start_computer_game,
    start_room_game,
    stop_clock,
    wait_for_socket,
)
from tests.support.waiting import wait_until

AS_SAFARI_15 = 'window.WebSocket = function () { throw new DOMException("", "SecurityError") }'


def reconnecting(page):
    return page.locator("#connection", has_text="Reconnecting")


def test_moves_go_over_the_socket(pair, server):
    ana, ben = pair
    rig(server, pair, "4")
    wait_for_socket(ana)
    posts = []
    ana.on("request", lambda request: request.method == "POST" and posts.append(request))
    move(ana, "Roll")
    expect_game(ben, "4")
    assert posts == []


def test_the_computer_resumes_its_turn_when_the_server_answers_again(page, server):
    start_computer_game(page)
    page.route("**/?lang=*", lambda route: route.abort())
    rig(server, [page], "1", played="1")
    expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
    page.unroute_all()
    expect_game(page, "1 1")
    expect(page.locator("#notice")).to_be_empty()


def test_the_game_goes_on_where_sockets_are_blocked_or_forbidden(new_page, server):
    ana, ben = pages = [new_page(), new_page()]
    ana.route_web_socket("**/socket/*", lambda socket: socket.close())
    ben.add_init_script(AS_SAFARI_15)
    start_room_game(pages)
    rig(server, pages, "45")
    for page, label in (ana, "Roll"), (ana, "Hold"), (ben, "Roll"):
        expect(button(page, label)).to_be_enabled()
        move(page, label)
    expect_game(ana, "4h 5")
    expect(reconnecting(ana)).to_be_hidden()


def test_sockets_and_polls_keep_the_pages_language_and_region(new_page):
    page, sockets = new_page(locale="es-MX"), []
    page.route_web_socket("**/socket/*", lambda socket: sockets.append(socket.url))  # and silence
    page.request.get("/rooms/")
    with page.expect_request(lambda request: "hx-request" in request.headers) as poll:
        page.goto(post(page, "/rooms/", name="Ana"))
    assert {url.partition("?")[2] for url in [poll.value.url, sockets[0]]} == {"lang=es-mx"}


def test_a_late_answer_never_shows_an_older_board(pair, server):
    ana, ben = pair
    polls = []
    ben.add_init_script(AS_SAFARI_15)
    ben.route("**/r/*/?lang=*", lambda route: polls.append(route))
    rig(server, pair, "", played="4")

    def next_poll():
        wait_until(lambda: ben.evaluate("true") and polls, "a poll")
        return polls.pop(0)

    late = next_poll()
    before_the_hold = late.fetch()
    move(ana, "Hold")
    next_poll().continue_()
    expect_game(ben, "4h")
    ben.evaluate("table.addEventListener('pig:overtaken', () => window.wasDropped = true)")
    late.fulfill(response=before_the_hold)
    ben.wait_for_function("() => window.wasDropped")
    assert notation(ben) == "4h"


def test_a_proxys_error_page_does_not_stop_the_polling(new_page, server):
    ana, ben = pages = [new_page(), new_page()]
    ben.route_web_socket("**/socket/*", lambda socket: socket.close())
    link = start_room_game(pages)
    error = {"status": 404, "content_type": "text/html", "body": "<h1>"}
    ben.route(f"{link}?lang=*", lambda route: route.fulfill(**error))
    expect(reconnecting(ben)).to_be_visible()
    ben.unroute_all()
    move(ana, "Roll")
    expect_game(ben, notation(ana))
    expect(ben.locator("#notice")).to_be_empty()


def test_a_page_stops_polling_for_a_room_that_is_gone(page, server):
    page.route_web_socket("**/socket/*", lambda socket: socket.close())
    page.clock.install()
    code = create_room(page).split("/")[-2]
    for table, column in ("member", "room_id"), ("presence", "room_id"), ("room", "code"):
        server.sql(f"DELETE FROM rooms_{table} WHERE {column} = ?", code)
    expect(page.get_by_role("alert")).to_contain_text("No room has that code")
    page.evaluate("() => { window.asked = 0; XMLHttpRequest.prototype.send = () => asked++ }")
    page.clock.run_for(60_000)
    assert page.evaluate("asked") == 0
    expect(page.get_by_role("alert")).to_contain_text("No room has that code")


def test_a_press_made_offline_is_pending_and_is_played_once_the_line_is_back(pair, server):
    ana, ben = pair
    rig(server, pair, "5", played="4")
    wait_for_socket(ana)
    ana.context.set_offline(True)
    expect(reconnecting(ana)).to_be_visible()
    press(ana, "Roll")
    expect(ana.get_by_role("alert")).to_have_text("Still sending…")
    ana.context.set_offline(False)
    expect_game(ana, "45")
    expect(ana.locator("#notice")).to_be_empty()
    move(ana, "Hold")
    expect_game(ben, "45h")


def test_a_page_whose_socket_hangs_is_current_within_6_seconds(pair, server):
    ana, ben = pair
    sockets = []
    ben.route_web_socket("**/socket/*", lambda route: sockets.append(route.connect_to_server()))
    ben.clock.install()
    rig(server, pair, "", played="4")
    wait_for_socket(ben)
    sockets[-1].on_message(lambda _: None)
    opened = len(sockets)
    ben.clock.pause_at(ben.evaluate("Date.now()") / 1000 + 0.5)
    move(ana, "Hold")
    assert notation(ben) == "4"
    ben.clock.run_for(5500)
    expect_game(ben, "4h")  # with the clock stopped, so by no later timer
    wait_for_socket(ben)
    assert len(sockets) == opened + 1


def test_a_move_that_a_hung_socket_swallowed_goes_by_the_next_socket(pair, server):
    ana, ben = pair
    sockets = []
    ana.route_web_socket("**/socket/*", lambda r: sockets.append((r, r.connect_to_server())))
    ana.clock.install()
    rig(server, pair, "", played="4")
    wait_for_socket(ana)
    stop_clock(ana)
    sockets[-1][0].on_message(lambda _: None)
    posts = hold_posts(ana)
    press(ana, "Hold")
    ana.clock.run_for(1500)
    expect_game(ben, "4h")
    assert posts == []


@pytest.fixture
def sockets(page):
    """A lobby's sockets, which reach no server. They answer nothing once its clock is stopped."""
    opened, is_opening = [], True

    def take(socket):
        opened.append(socket)
        socket.on_message(lambda _: socket.send("{}") if is_opening else None)

    page.route_web_socket("**/socket/*", take)
    page.clock.install()
    create_room(page)
    wait_for_socket(page)
    stop_clock(page)
    is_opening = False
    return opened


def test_a_spare_socket_that_is_turned_away_leaves_the_page_its_first(page, sockets):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(1500)
    wait_until(lambda: page.evaluate("true") and len(sockets) == 2, "a spare")

    sockets[1].send('{"status": 429, "notice": "Too many."}')
    sockets[1].close(code=4001)
    sockets[0].send('{"stage": "<div id=stage data-revision=99>Still here</div>"}')

    expect(page.locator("#table[data-live] #stage")).to_have_text("Still here")
    expect(page.locator("#notice")).to_be_empty()


def test_on_a_slow_line_a_page_keeps_its_socket_and_learns_to_wait(page, sockets):
    sockets[0].send("<div id=stage data-revision=99>Heard</div>")
    expect(page.locator("#stage")).to_have_text("Heard")
    page.evaluate("""() => {
        [window.asked, window.closed_, window.sent] = [0, [], []];
        XMLHttpRequest.prototype.send = () => asked++;
        WebSocket.prototype.send = function () { sent.push(this) };
        WebSocket.prototype.close = function () { closed_.push(this) };
    }""")
    page.clock.run_for(4000 + 1500 + 2900)  # a heartbeat, the doubt, and no second poll
    assert page.evaluate("asked") == 1

    sockets[0].send("{}")
    wait_for_socket(page)
    assert page.evaluate("closed_.map((socket) => socket === sent[0])") == [False]

    page.clock.run_for(4000 + 3000)  # the next heartbeat, whose answer may now take longer
    assert (page.evaluate("asked"), page.locator("#table[data-live]").count()) == (1, 1)


def test_a_waking_tab_reconnects_at_once(page):
    sockets = []
    page.route_web_socket("**/socket/*", lambda route: sockets.append(route.connect_to_server()))
    page.clock.install()
    create_room(page)
    wait_for_socket(page)
    stop_clock(page)
    sockets[-1].close()
    expect(page.locator("#table[data-live]")).to_have_count(0)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for_socket(page)


def test_the_tab_says_when_it_is_your_turn(pair, server):
    ana, ben = pair
    rig(server, pair, "1")
    expect(ben).to_have_title(re.compile("^Room"))
    move(ana, "Roll")
    expect(ben).to_have_title(re.compile("^Your turn"))
    expect(ben.locator("link[rel=icon]")).to_have_attribute("href", re.compile("your-turn"))
    expect(ana.locator("link[rel=icon]")).not_to_have_attribute("href", re.compile("your-turn"))
