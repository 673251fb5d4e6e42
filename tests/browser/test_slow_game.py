from playwright.sync_api import expect

from tests.support.playing import move, post, press, rig, wait_for_socket


def test_a_nudge_is_shared_and_an_open_home_page_finds_its_turn(pair, server):
    ana, ben = pair
    link = ana.url
    rig(server, pair, "4", played="46")
    post(ana, link, do="set_options", pace="slow")
    ben.goto("/")
    expect(ben.locator("[data-your-turn]")).to_have_count(0)

    wait_for_socket(ana)
    move(ana, "Hold")
    ana.evaluate("() => { navigator.share = async shared => { window.shared = shared } }")
    press(ana, "Nudge")
    line = "It’s your turn in Pig! Ana 10 · Ben 0"
    assert ana.evaluate("window.shared") == {"text": line, "url": link}

    ben.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ben).to_have_title("(1) Your turn · Pig")
    ben.locator("[data-your-turn]").click()
    wait_for_socket(ben)
    expect(ben.locator("#note")).to_contain_text("Ana went from 0 to 10.")
