from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.accessibility import SMALL_PHONE, check_suits_everyone

GAME = "463h 51 6655h 2453636h 1 41 66545h 56643h 35h 6h 6543h 61 6652h"
LONG_NAMES = f"name={'W' * 20}&name=مريم&name=李雷&name=Wolfeschlegelsteinha"
PAGES = {
    "rules": "/rules/?then=bust",
    "score sheet": "/rules/score-sheet/",
    "methods": "/rules/methods/",
    "lesson": "/rules/lesson/",
    "strategy": "/strategy/?you=35&opponent=60&turn=22&turns=10",
    "mistyped game": "/review/?game=4 6 3, 5 1",
    "review of two": f"/review/?game={GAME}&{LONG_NAMES}",
    "review of four": f"/review/?game={GAME}&players=4&{LONG_NAMES}",
}


@pytest.mark.parametrize("address", PAGES.values(), ids=PAGES)
def test_a_page_suits_everyone_on_a_small_phone(new_page, address):
    page = new_page(viewport=SMALL_PHONE)
    page.goto(address)
    check_suits_everyone(page)


def test_stepping_through_the_example_moves_neither_the_page_nor_the_focus(new_page):
    page = new_page(viewport=SMALL_PHONE)
    page.goto("/rules/#try")
    height = page.locator("#try").bounding_box()["height"]
    for label, banked in [("Roll a 5, then hold", "53"), ("Roll a 1", "35"), ("Hold", "48")]:
        button = page.get_by_role("button", name=label, exact=True)
        button.press("Enter")
        expect(page.locator(".example-totals dd")).to_have_text([banked, "0"])
        expect(button).to_be_focused()
        assert page.locator("#try").bounding_box()["height"] == pytest.approx(height, abs=1)
    assert page.url.endswith("/rules/#try")


def test_the_example_works_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/rules/")
    page.get_by_role("button", name="Roll a 5", exact=True).click()
    expect(page.locator(".example-totals dd")).to_have_text(["35", "18"])
    expect(page.locator("#example-board")).to_be_in_viewport()


def test_the_score_sheet_prints_on_one_page(page):
    page.goto("/rules/score-sheet/")
    for paper in "A4", "Letter":
        (printed,) = PdfReader(BytesIO(page.pdf(format=paper))).pages
        assert "Player 4" in printed.extract_text()
        assert "Methods and sources" not in printed.extract_text()


def test_the_lesson_prints_on_one_page(page):
    page.goto("/rules/lesson/")
    for paper in "A4", "Letter":
        (printed,) = PdfReader(BytesIO(page.pdf(format=paper))).pages
        assert "/group/" in printed.extract_text()


def test_the_experiment_shows_its_chart_without_javascript(new_page):
    page = new_page(java_script_enabled=False, viewport=SMALL_PHONE)
    page.goto("/strategy/")
    page.get_by_label("Hold at", exact=True).fill("15")
    page.get_by_role("button", name="Play 10,000 turns").click()
    expect(page.locator(".played")).to_contain_text("10,000 turns, holding at 15")
    expect(page.locator(".played .chart")).to_be_in_viewport(ratio=1)


def test_the_print_button_prints(page):
    page.goto("/rules/score-sheet/")
    page.evaluate("() => { window.print = () => { document.title = 'Printing' } }")
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("Printing")


def test_a_typed_game_leads_to_its_review_and_on_to_the_better_move(page):
    page.goto("/review/")
    page.get_by_label("Paste a game").fill("4 6 3 hold\n5 1")
    page.get_by_role("button", name="Fill the sheet").click()
    expect(page.locator("[name=turn]").first).not_to_be_empty()
    page.get_by_role("button", name="Review this game").click()
    page.get_by_role("link", name="Try it again").first.click()
    expect(page.locator("#puzzle")).to_have_attribute("data-turn", "13")


def test_the_best_move_is_in_view_once_it_is_asked_for(page):
    page.goto("/strategy/?turn=13")
    expect(page.locator("[data-best]")).to_have_attribute("data-best", "roll")
    page.get_by_label("Turn total", exact=True).fill("21")
    page.get_by_role("button", name="Show the best move").click()
    expect(page.locator("[data-best]")).to_have_attribute("data-best", "hold")
    expect(page.locator("[data-best]")).to_be_in_viewport()
