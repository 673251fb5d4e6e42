"""What is under a finger is in view, and stays what it was."""

import pytest
from django.conf import settings

from tests.support.playing import move, post, rig

UPRIGHT = [(320, 568), (375, 553), (390, 750), (768, 1024)]
ON_ITS_SIDE = [(568, 320), (667, 331), (667, 375), (844, 390), (1440, 900)]
NARROW = [(320, 568), (375, 553), (568, 320)]
KEYS = "[name=face], #hold, #undo"
# With whether the screen shows all of it and its words, and nothing lies over it.
BOXES = """parts => parts.map(part => {
  const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
  const isClear = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
    && part.scrollWidth <= part.clientWidth + 1
    && part.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  return { top, bottom, left, size: Math.min(width, height), isClear };
})"""


@pytest.fixture
def about_to_win(new_page, server):
    """In German, whose labels are the longest."""

    def start(players, die):
        page = new_page(reduced_motion="reduce")
        page.request.get("/play/together/")
        names = {f"name_{n}": f"Maximiliane {n}" for n in range(1, players + 1)}
        game = post(page, "/play/together/", die=die, target="30", **names)
        page.goto(f"{game}?lang=de")
        rig(server, [page], "", played="46h 551 " + "1 " * (players - 2) + "6666")
        page.evaluate("document.fonts.ready")
        return page

    return start


def boxes_at_every_size(page, selector, sizes=UPRIGHT + ON_ITS_SIDE):
    page.mouse.move(0, 0)
    found = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        found[width, height] = page.locator(selector).evaluate_all(BOXES)
        assert page.evaluate("document.documentElement.scrollHeight") <= height, (width, height)
        for box in found[width, height]:
            assert box["isClear"], (width, height, box)
            assert round(box["size"]) >= 44, (width, height, box)
    return found


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_real_tables_keys_are_in_view_and_stay_put_through_a_win(about_to_win, players):
    page = about_to_win(players, "own")
    before = boxes_at_every_size(page, KEYS)
    assert {len(keys) for keys in before.values()} == {8}
    move(page, "Aufhören und gewinnen")
    assert boxes_at_every_size(page, KEYS) == before
    assert all(boxes_at_every_size(page, "#rematch").values())
    move(page, "Rückgängig")
    assert boxes_at_every_size(page, KEYS) == before


@pytest.mark.thorough
def test_no_label_of_hold_in_any_language_moves_it_or_roll(about_to_win, server):
    page = about_to_win(2, "site")
    game = page.url.partition("?")[0]
    first = boxes_at_every_size(page, "#roll, #hold")
    for played in "6666", "66666":
        rig(server, [page], "", played)
        for language, _ in settings.LANGUAGES:
            page.goto(f"{game}?lang={language}")
            page.evaluate("document.fonts.ready")
            narrow = boxes_at_every_size(page, "#roll, #hold", NARROW)
            assert narrow.items() <= first.items(), (played, language)


@pytest.mark.parametrize("players", [2, 6])
def test_rematch_is_never_where_roll_and_hold_were(about_to_win, players):
    page = about_to_win(players, "site")
    before = boxes_at_every_size(page, "#roll, #hold")
    move(page, "Aufhören und gewinnen")
    for size, [rematch] in boxes_at_every_size(page, "#rematch").items():
        assert rematch["bottom"] <= min(key["top"] for key in before[size]), size
