"""German has the longest labels, and 320 px is the narrowest screen."""

import pytest

from tests.tour.screen import open_screen
from tests.tour.walks import tour
from tests.tour.walks.scenes import Drawing

# `python -m tests.tour de --fit` checks them all.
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
