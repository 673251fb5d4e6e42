import pytest
from django.conf import settings

from tests.support.playing import create_room, start_computer_game

FETCHED = "performance.getEntries().filter(each => each.transferSize).map(each => each.toJSON())"


def rules(page):
    page.goto("/rules/")


@pytest.mark.parametrize(
    ("reach", "most"), [(start_computer_game, 100_000), (create_room, 100_000), (rules, 60_000)]
)
def test_a_first_visit_is_light_in_any_language_and_asks_nobody_else(new_page, server, reach, most):
    earlier = new_page()
    reach(earlier)
    page = new_page(storage_state=earlier.context.storage_state())
    page.goto(earlier.url, wait_until="networkidle")
    fetched = page.evaluate(FETCHED)
    assert all(each["name"].startswith(server.url) for each in fetched)
    assert 30_000 < sum(each["transferSize"] for each in fetched) <= most
    # A module that only an import names would wait for the module that imports it.
    named = page.evaluate("[...document.scripts].map(script => script.src)")
    assert {each["name"] for each in fetched if each["name"].endswith(".js")} <= set(named)

    # The page comes first. What it shares with the English one is now cached, and weighs nothing.
    shared = sum(each["transferSize"] for each in fetched[1:])
    for language, _ in settings.LANGUAGES[1:]:
        page.goto(f"{earlier.url}?lang={language}")
        assert page.get_attribute("html", "lang").lower() == language
        assert shared + sum(each["transferSize"] for each in page.evaluate(FETCHED)) <= most
