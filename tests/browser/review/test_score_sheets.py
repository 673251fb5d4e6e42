from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.accessibility import check_suits_everyone


def test_a_game_is_typed_with_enter_scored_as_it_goes_and_put_right(new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto("/review/")
    page.get_by_placeholder("Player 1").click()
    for text in ["Ann", "Ben", "463", "57", *["1"] * 12]:
        page.keyboard.type(text)
        page.keyboard.press("Enter")
    boxes = page.locator("[name=turn]")
    expect(boxes).to_have_count(20)
    expect(page.locator("#banked-12")).to_have_text("13")
    expect(page.locator("#fault-1")).to_contain_text("A die has no 7")
    expect(boxes.nth(1)).to_have_attribute("aria-invalid", "true")
    check_suits_everyone(page)
    boxes.nth(1).fill("56")
    expect(page.locator("[data-total]")).to_have_text(["Ann 13", "Ben 11"])
    page.get_by_role("radio", name="3", exact=True).check()
    expect(page.locator("[name=name]")).to_have_count(3)
    page.get_by_role("button", name="Review this game").click()
    expect(page.locator("[data-luck] bdi")).to_have_text(["Ann", "Ben", "Player 3"])
    page.go_back()
    expect(boxes.nth(1)).to_have_value("56")
    expect(page.locator("[data-total]")).to_have_text(["Ann 13", "Ben 11", "Player 3 0"])


def test_a_pasted_turn_is_seen_whole_and_its_correction_outlasts_a_reload(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    text = "First to 50\nAnn: 4 6 ? hold\nBen: 4 6 2 3 2 2 5 3 3 2 1\nCy: 5 3"
    page.goto("/review/")
    page.get_by_label("Paste a game").fill(text)
    page.get_by_role("button", name="Fill the sheet").click()
    boxes = page.locator("[name=turn]")
    expect(boxes.nth(1)).to_have_value("46232253321")
    assert boxes.nth(1).evaluate("box => box.scrollWidth <= box.clientWidth")
    expect(page.locator("#other-target")).to_be_visible()
    page.get_by_role("radio", name="50").check()
    expect(page.locator("#other-target")).to_be_hidden()
    boxes.first.fill("462")
    expect(page.locator("#banked-0")).to_have_text("12")
    page.reload()
    expect(boxes.first).to_have_value("462")
    expect(page.get_by_label("Paste a game")).to_have_value(text)


@pytest.mark.parametrize(("players", "is_on_its_side"), [(2, False), (4, False), (6, True)])
def test_the_sheet_fits_one_page_for_any_number_of_players(page, players, is_on_its_side):
    page.goto(f"/rules/score-sheet/?players={players}")
    for paper in "A4", "Letter":
        (printed,) = PdfReader(BytesIO(page.pdf(format=paper))).pages
        assert f"Player {players}" in printed.extract_text()
        assert (printed.mediabox.width > printed.mediabox.height) == is_on_its_side
