import pytest
from playwright.sync_api import expect

from tests.support.accessibility import SMALL_PHONE, check_suits_everyone


def middle_of(page, name):
    box = page.get_by_role("button", name=name).bounding_box()
    return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]


def can_be_pressed_at(page, point):
    pressable = "([x, y]) => Boolean(document.elementFromPoint(x, y)?.closest('a, button'))"
    return page.evaluate(pressable, point)


@pytest.mark.thorough
def test_the_five_suit_everyone_and_a_second_tap_lands_on_nothing(new_page):
    page = new_page(viewport=SMALL_PHONE, timezone_id="Asia/Tokyo", locale="en-GB")
    page.goto("/practice/")
    check_suits_everyone(page)
    for number in range(1, 6):
        answers = [middle_of(page, name) for name in ("Roll", "Hold")]
        page.get_by_role("button", name="Roll").press("Enter")
        expect(page.locator("[data-verdict]")).to_be_visible()
        assert not any(can_be_pressed_at(page, point) for point in answers)
        onward = middle_of(page, "Next")
        if number == 5:
            check_suits_everyone(page)
        page.get_by_role("button", name="Next").press("Enter")
        expect(page.locator("[data-verdict]")).to_have_count(0)
        page.wait_for_load_state()
        assert number == 5 or not can_be_pressed_at(page, onward)
    expect(page.get_by_role("heading", name="of 5 right")).to_be_visible()
    expect(page.locator("time")).to_contain_text("00:00")
    check_suits_everyone(page)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.split() == page.locator("#line").inner_text().split()
