"""Every page and state on a small phone. The guide's pages are in test_guide.py."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import SMALL_PHONE, check_suits_everyone
from tests.support.playing import (
    button,
    create_room,
    join_room,
    move,
    press,
    rig,
    start_computer_game,
)

LONG_NAMES = ["W" * 20, "李雷" * 10, "مريم عبد الرحمن", "Bob 🐺"]


@pytest.fixture
def phone(new_page):
    # Reduced motion, so that no colour is measured halfway through an animation.
    return lambda **options: new_page(viewport=SMALL_PHONE, reduced_motion="reduce", **options)


@pytest.mark.thorough
def test_the_pages_that_lead_to_a_game(phone):
    page = phone()
    for address in "/", "/play/", "/play/together/", "/rooms/?code=x", "/record/", "/forget/", "/x":
        page.goto(address)
        check_suits_everyone(page)


def test_a_game_against_the_computer(phone, server):
    page = phone()
    start_computer_game(page)
    check_suits_everyone(page)
    rig(server, [page], "", played="463h 51 6666")
    for label in "Show win chance", "Hint":
        press(page, label)
    expect(page.locator("#note")).to_contain_text("It is better to hold")
    check_suits_everyone(page)
    move(page, "Hold and win")
    check_suits_everyone(page)
    press(page, "Exit focus")
    expect(page.locator("#secret")).to_be_visible()
    check_suits_everyone(page)
    page.goto("/record/")
    totals = page.locator("[data-wins]")
    assert totals.evaluate("card => card.scrollWidth <= card.clientWidth")
    check_suits_everyone(page)


def test_large_text_does_not_break_a_short_name_in_two(phone):
    page = phone()
    start_computer_game(page)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    name = page.locator("[data-seat]").get_by_text("Beginner")
    assert name.evaluate("name => name.getClientRects().length") == 1


@pytest.mark.thorough
def test_a_room_from_its_empty_lobby_to_its_end(phone, server):
    host, *guests = pages = [phone() for _ in LONG_NAMES]
    watcher = phone()
    link = create_room(host, LONG_NAMES[0])
    watcher.goto(link)
    for page in host, watcher:
        check_suits_everyone(page)
    for page, name in zip(guests, LONG_NAMES[1:], strict=True):
        join_room(page, link, name)
        press(page, "Ready to play")
    expect(host.locator(".ready")).to_have_count(3)
    check_suits_everyone(host)
    host.set_viewport_size({"width": 375, "height": 553})
    for label in "Ready to play", "Start game":
        host.evaluate("scrollTo(0, 0)")
        expect(button(host, label)).to_be_in_viewport(ratio=1)
        press(host, label)
    host.set_viewport_size(SMALL_PHONE)
    press(host, "Exit focus")
    rig(server, [*pages, watcher], "", played="463h 51")
    for page in host, guests[1], watcher:
        check_suits_everyone(page)
    guests[1].context.set_offline(True)
    press(guests[1], "Roll")
    expect(guests[1].get_by_role("alert")).to_contain_text("Still sending")
    check_suits_everyone(guests[1])
    host.goto("/")
    check_suits_everyone(host)
