"""A walk through designing a strategy."""

from unittest.mock import patch

from piggame.web import slow_work
from tests.support.visitor import Visitor
from tests.tour.walks.scenes import Scene

_PAGE = "/strategy/design/"


def design(clock):
    visitor = Visitor()
    parts = "hold_at=24&rolls=4&chase=8&race_from=40&target=50"
    yield Scene("tries", visitor, f"{_PAGE}?{parts}&tried=d10-0-0-0")
    yield Scene("flawless", visitor, f"{_PAGE}?chase=5&target=30")
    yield Scene("refused", visitor, f"{_PAGE}?rolls=-1", status=400)
    yield Scene("watch", visitor, f"{_PAGE}watch/?{parts}&seed=1")
    with patch.object(slow_work, "run", side_effect=slow_work.Busy):
        yield Scene("busy", visitor, _PAGE, status=503)
