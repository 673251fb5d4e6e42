from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

# At any hour, at least one of these has a date other than UTC's.
ZONES = ["Etc/GMT-14", "Etc/GMT+12"]


@pytest.mark.parametrize("zone", ZONES)
def test_the_very_first_visit_has_the_players_own_day(new_page, zone):
    page, before = new_page(timezone_id=zone), datetime.now(ZoneInfo(zone)).date()
    page.goto("/practice/", wait_until="commit")
    page.locator(f"html[data-today='{before}'], html[data-zone='{zone}']").wait_for()
    day = page.locator("#puzzle").get_attribute("data-day")
    assert day in {str(before), str(datetime.now(ZoneInfo(zone)).date())}


def test_a_tab_left_open_overnight_moves_on_when_it_is_looked_at(new_page):
    page = new_page(timezone_id="UTC")
    page.goto("/practice/2025-09-28/")
    page.clock.set_fixed_time(datetime.now(ZoneInfo("UTC")) + timedelta(days=1))
    page.evaluate("setTimeout(() => document.dispatchEvent(new Event('visibilitychange')))")
    expect(page).to_have_url("/practice/")


def test_a_chosen_language_stays_out_of_the_address(new_page):
    page = new_page(locale="es-MX")
    page.goto("/rules/?lang=de&then=r#winning")
    expect(page).to_have_url("/rules/?then=r#winning")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.locator("#languages summary").click()
    page.get_by_role("link", name="Español").click()
    expect(page.locator("html")).to_have_attribute("data-locale", "es-mx")
    expect(page).to_have_url("/rules/?then=r")
