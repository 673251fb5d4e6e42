"""A group game on a projector and on phones, with the site's scripts running."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.rooms.group.classroom import secret_rolling
from tests.support.accessibility import SMALL_PHONE, check_suits_everyone

PROJECTOR = {"width": 1280, "height": 720}
_FITS = """() => [...document.querySelectorAll("[data-seat], html")].every((each) => {
  const box = each.getBoundingClientRect();
  return box.right <= innerWidth && box.bottom <= innerHeight && each.scrollHeight <= innerHeight;
})"""
_CUT_NAMES = """() => [...document.querySelectorAll(".roster bdi")].filter((name) => {
  const [words, tile] = [name, name.parentNode].map((each) => each.getBoundingClientRect());
  return name.scrollWidth > name.clientWidth || words.height > tile.height
    || parseFloat(getComputedStyle(name).fontSize) < 14;
}).map((name) => name.textContent)"""
_OVERFLOWING_SLIDES = """() => [...document.querySelectorAll(".slide")]
  .filter((slide) => slide.offsetHeight > (slide.closest(".deck")?.clientHeight ?? innerHeight) + 1)
  .map((slide) => slide.id)"""
_RECORD_ANNOUNCEMENTS = """() => {
  window.said = [];
  const announcer = document.getElementById("announcer");
  const observer = new MutationObserver(() => said.push(announcer.textContent));
  observer.observe(announcer, { childList: true });
}"""


def create(host, pace):
    host.goto("/group/")
    host.check(f"[name=pace][value={pace}]")
    host.get_by_role("button", name="Create group game").click()
    host.wait_for_selector("#table[data-live]")


def join(phone, link, name):
    phone.goto(link)
    phone.fill("#name", name)
    phone.get_by_role("button", name="Join game").click()
    phone.wait_for_selector("#table[data-live]")
    return phone


def start(host, server, *rounds):
    host.get_by_role("button", name="Start game").click()
    expect(host.locator("#board")).to_have_attribute("data-round", "1")
    code = host.url.split("/")[-2]
    server.sql("UPDATE group_group SET secret = ? WHERE room_id = ?", secret_rolling(*rounds), code)
    server.sql("UPDATE rooms_room SET revision = revision + 1 WHERE code = ?", code)


def post(client, link, **fields):
    token = {"X-CSRFToken": client.cookies["csrftoken"]}
    assert client.post(link, data=fields, headers=token).is_redirect


@pytest.mark.thorough
def test_a_class_of_forty_from_the_lobby_to_the_debrief(new_page, server):
    host, ana = new_page(viewport=PROJECTOR), new_page(viewport=SMALL_PHONE)
    create(host, "host")
    link = host.url
    join(ana, link, "Ana")
    with httpx.Client(trust_env=False) as client:
        jars = []
        for name in ["Mohammed", "欧阳小明" * 5, *(f"Wolfeschlegelstei {n}" for n in range(37))]:
            client.cookies = httpx.Cookies()
            client.get(link)
            post(client, link, do="join", name=name)
            jars.append(client.cookies)
        expect(host.locator("[data-seat]")).to_have_count(40)
        assert host.evaluate(_CUT_NAMES) == []
        assert host.evaluate(_FITS)

        start(host, server, "41")
        host.wait_for_selector("#roll:not([aria-disabled])")
        host.click(".cup label")
        expect(ana.locator("#board")).to_have_attribute("data-rolls", "4")
        ana.evaluate(_RECORD_ANNOUNCEMENTS)
        game = ana.get_attribute("#board", "data-game")
        for jar in jars[:5]:
            client.cookies = jar
            post(client, link, do="hold", game=game, at=1001)
    expect(ana.locator(".tally")).to_contain_text("6 of 40")
    assert ana.evaluate("said") == []
    assert host.evaluate(_FITS)
    assert host.evaluate(_CUT_NAMES) == []
    check_suits_everyone(ana)

    # Ana's line goes dead one way: her Hold arrives only after the next die.
    ana.evaluate("() => { WebSocket.prototype.send = () => {} }")
    ana.route(link + "*", lambda route: route.abort())
    ana.click("#hold")
    host.keyboard.press("PageDown")
    expect(host.locator("#board")).to_have_attribute("data-rolls", "41")
    ana.unroute(link + "*")
    expect(ana.locator("#notice")).to_contain_text("Too late")
    expect(ana.locator("#headline")).to_have_text("Caught by the 1")
    ana.reload()

    host.click("#manage > summary")
    host.get_by_text("End the game now").click()
    host.get_by_role("button", name="Yes, end the game").click()
    expect(host.locator("#board")).to_have_attribute("data-winner", "1 2 3 4 5")
    assert host.evaluate(_FITS)
    ana.get_by_role("link", name="See what happened").click()
    ana.wait_for_selector(".slide")
    check_suits_everyone(ana)

    host.get_by_role("button", name="Play again").click()
    host.get_by_role("button", name="Start game").click()
    expect(ana.locator("#headline")).to_have_text("You are standing")
    host.goto(f"{link}debrief/")
    assert host.evaluate(_OVERFLOWING_SLIDES) == []


def test_a_contest_from_the_phones_to_the_final(new_page):
    host = new_page(viewport=PROJECTOR)
    create(host, "host")
    ana, ben = (join(new_page(viewport=SMALL_PHONE), host.url, name) for name in ("Ana", "Ben"))
    host.get_by_role("button", name="Start contest").click()
    for part, value in ("hold_at", "21"), ("rolls", "9"), ("chase", "8"), ("race_from", "71"):
        ana.fill(f"[name={part}]", value)

    # Ben's entry redraws Ana's page while she is typing.
    ben.fill("[name=rolls]", "2")
    with ben.expect_popup() as designer:
        ben.get_by_role("button", name="Test it against the computers").click()
    expect(designer.value.locator(".strategy-words")).to_have_text("Hold after 2 rolls.")
    designer.value.close()
    ben.get_by_role("button", name="Enter strategy").click()
    expect(ben.locator(".entered")).to_contain_text("Hold after 2 rolls.")
    revision = ben.get_attribute("#stage", "data-revision")
    expect(ana.locator("#stage")).to_have_attribute("data-revision", revision)
    ana.keyboard.press("Enter")
    expect(ana.locator(".entered")).to_contain_text("Hold at 21, or after 9 rolls.")

    host.get_by_role("button", name="Run contest").click()
    expect(ana.locator("#headline")).to_have_text("Your strategy came first!")
    expect(host.locator(".ranking bdi")).to_have_text(["Ana"])
    assert host.evaluate(_OVERFLOWING_SLIDES) == []
    host.wait_for_selector("[data-clicker]:not([aria-disabled])")
    host.keyboard.press("Space")
    expect(host.locator(".tallies")).to_be_in_viewport(ratio=1)
    host.get_by_role("button", name="Start contest again").click()
    expect(ben.locator("[name=rolls]")).to_have_value("2")


def test_a_phones_fold_opens_in_sight(new_page):
    host = new_page(viewport=PROJECTOR)
    create(host, "host")
    phone = join(new_page(viewport=SMALL_PHONE), host.url, "Ana")
    phone.get_by_text("More", exact=True).click()
    expect(phone.locator("#leaving summary")).to_be_in_viewport(ratio=0.9)


def test_a_slow_double_click_on_the_projector_does_one_thing(new_page):
    host = new_page(viewport=PROJECTOR)
    create(host, "host")
    for name in ("Ana", "Ben", "Cy"):
        with httpx.Client(trust_env=False) as client:
            client.get(host.url)
            post(client, host.url, do="join", name=name)
    expect(host.locator("[data-seat]")).to_have_count(3)

    host.get_by_role("button", name="Start game").click()
    host.wait_for_selector("#roll")
    host.mouse.down(click_count=2)
    host.mouse.up(click_count=2)
    expect(host.locator("#manage .card")).to_be_hidden()

    host.click("#manage > summary")
    host.dblclick("#removing-2 summary")
    expect(host.locator("#removing-2 button")).to_be_hidden()
    host.click("#removing-2 summary")
    host.click("#removing-2 [data-no]")
    expect(host.locator("#removing-2 summary")).to_be_focused()
    host.click("#removing-2 summary")
    expect(host.locator("[data-seat] bdi")).to_have_text(["Ana", "Ben", "Cy"])
    host.click("#removing-2 button")
    expect(host.get_by_role("button", name="Allow back")).to_be_visible()


@pytest.mark.thorough
def test_at_automatic_pace_a_phone_plays_on_when_the_hosts_tab_is_closed(new_page, server):
    host = new_page(viewport=SMALL_PHONE)
    create(host, "auto")
    ana, ben = (join(new_page(), host.url, name) for name in ("Ana", "Ben"))
    check_suits_everyone(host)
    start(host, server, "5")
    host.close()
    ana.close()
    expect(ben.locator("#board")).to_have_attribute("data-rolls", "5")
    ben.keyboard.press("Space")
    expect(ben.locator("#headline")).to_have_text("You banked 5")
