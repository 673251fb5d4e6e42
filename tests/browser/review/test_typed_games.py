from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.accessibility import check_suits_everyone


def test_a_doubtful_text_is_asked_about_and_then_reviewed(new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    page.goto("/review/")
    page.get_by_label("Rolls and holds").fill("Ann: 2 3 - 5 hold\nBen: 1")
    page.get_by_role("button", name="Review this game").click()
    expect(page.get_by_role("heading", name="Which game was it?")).to_be_visible()
    check_suits_everyone(page)
    page.get_by_role("link", name="Review this one").last.click()
    expect(page.locator("#read")).to_contain_text("Ann 5")
    check_suits_everyone(page)


@pytest.mark.parametrize(("players", "is_on_its_side"), [(2, False), (4, False), (6, True)])
def test_the_sheet_fits_one_page_for_any_number_of_players(page, players, is_on_its_side):
    page.goto(f"/rules/score-sheet/?players={players}")
    for paper in "A4", "Letter":
        (printed,) = PdfReader(BytesIO(page.pdf(format=paper))).pages
        assert f"Player {players}" in printed.extract_text()
        assert (printed.mediabox.width > printed.mediabox.height) == is_on_its_side
