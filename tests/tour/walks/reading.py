"""Walks through the pages that need no game."""

from unittest.mock import patch
from urllib.parse import urlencode

from django.conf import settings

from piggame.web.refusals import DatabaseDown
from tests.support.visitor import Visitor
from tests.tour.walks.scenes import NAMES, Scene


def site(clock):
    visitor = Visitor()
    yield Scene("home", visitor, "/")
    yield Scene("manifest", visitor, "/manifest.webmanifest")
    yield Scene("forget", visitor, "/forget/")
    yield Scene("forgotten", visitor.open("/forget/").press("Forget this browser"))


def guide(clock):
    pages = {
        "rules": "/rules/",
        "score-sheet": "/rules/score-sheet/",
        "score-sheet-six": "/rules/score-sheet/?players=6",
        "lesson": "/rules/lesson/",
        "methods": "/rules/methods/",
        "strategy": "/strategy/",
        "strategy-experiment": "/strategy/?you=20&opponent=5&turn=25&hold_at=25&turns=100&seed=1",
    }
    for name, url in pages.items():
        yield Scene(name, Visitor(), url)
    yield Scene("strategy-refused", Visitor(), "/strategy/?you=-1&hold_at=0", status=400)


def review(clock):
    def typed(scene, game, status=200, **fields):
        query = urlencode({"game": game, **fields}, doseq=True)
        return Scene(scene, Visitor(), f"/review/?{query}", status=status)

    yield Scene("sheet", Visitor(), "/review/")
    yield typed("two", "2h 66651 3h 654h 1 1 66666h", target=30, name=NAMES[1:3])
    yield typed("six", "46h 1 55h 21 23h 661 6666h", target=30, players=6, name=NAMES)
    yield typed("unfinished", "665h 31 54h 4")
    yield typed("filled", "First to 50\nAna,Ben\n,5 1 ugh\n4 7,6 6 = 13")
    yield typed("no-dice", "?", 400)
    typing = {"turn": ["463", "513"], "name": NAMES[1:3], "columns": 2}
    yield Scene("typing", Visitor(), "/review/", typing, headers={"HX-Request": "true"})
    yield Scene("mistyped", Visitor(), "/review/", typing | {"do": "review"}, 400)
    yield typed("damaged-link", "46h", 400, seats="1,1")


def error(clock):
    visitor = Visitor().open("/play/")
    yield Scene("no-page", visitor, "/nowhere/", status=404)
    yield Scene("no-game", visitor, "/play/none/", status=404)
    yield Scene("no-room", visitor, "/r/222222/", status=404)
    yield Scene("bad-form", visitor, "/play/", {"target": 7}, 400)
    yield Scene("no-cookies", Visitor(), "/play/", {}, 403)
    yield Scene("old-page", visitor, "/play/", {}, 403, {"X-CSRFToken": "0" * 32})
    yield Scene("other-address", visitor, "/play/", {}, 403, {"Origin": "http://other.invalid"})
    yield Scene("too-large", visitor, "/play/", {"a": "1" * settings.PIG_MAX_REQUEST_BYTES}, 413)
    visitor.client.raise_request_exception = False
    for name, fault, status in ("database-down", DatabaseDown, 503), ("our-fault", KeyError, 500):
        with patch("piggame.game.store.load", side_effect=fault):
            yield Scene(name, visitor, "/play/any/", status=status)
