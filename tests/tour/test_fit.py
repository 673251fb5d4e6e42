"""Longer languages fit a phone of 320 px, and one side of paper."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.tour.screen import open_screen
from tests.tour.walks import tour
from tests.tour.walks.scenes import Drawing

# German has the longest labels. `python -m tests.tour de --fit` checks them all.
CROWDED = """
    site/home computer/start computer/hint computer/lost computer/record device/start device/six
    device/own-die-rolled lobby/host-guest-away lobby/guest room/away room/ending-watched
    room/rematch group/start group/host-lobby group/phone-rolled group/phone-ending review/two
    review/ask practice/answer-1 guide/strategy-experiment
""".split()  # noqa: SIM905
MISFITS = {
    "scrolls sideways": "<p style='width: 400px'>Würfeln</p>",
    "cut off": "<button style='width: 30px'>Würfeln</button>",
}


@pytest.fixture
def pages(db):
    return [drawing for drawing in tour("de", CROWDED) if drawing.is_page]


@pytest.mark.thorough
def test_the_most_crowded_scenes_fit_a_small_phone_in_german(pages):
    with open_screen(320, 568) as screen:
        for fault, html in MISFITS.items():
            screen.show(Drawing(fault, "text/html", f"<!doctype html>{html}"))
            assert [found.partition(":")[0] for found in screen.misfits()] == [fault]
        faults = []
        for drawing in pages:
            screen.show(drawing)
            faults += [f"{drawing.name}: {fault}" for fault in screen.misfits()]
    assert not faults, "\n".join(faults)


@pytest.mark.thorough
def test_the_lesson_and_the_score_sheets_print_on_one_page_in_every_language(db, settings):
    sheets = [
        (language, drawing)
        for language, _name in settings.LANGUAGES
        for drawing in tour(language, ["guide/lesson", "guide/score-sheet"])
    ]
    lengths = {}
    with open_screen(1024, 768) as screen:
        for language, drawing in sheets:
            screen.show(drawing)
            for paper in "A4", "Letter":
                printed = PdfReader(BytesIO(screen.page.pdf(format=paper)))
                lengths[language, drawing.name, paper] = len(printed.pages)
    assert lengths
    assert not {sheet: pages for sheet, pages in lengths.items() if pages != 1}
