"""The opponent from the release's docs/architecture.md, and a game against it on the site."""

import httpx
from django.core.wsgi import get_wsgi_application

from piggame.engine.opponents import OPPONENTS, Opponent
from piggame.engine.situation import Situation
from tests.release.browser import Browser, play


class Daring(Opponent):
    key = "daring"
    name = "Daring"

    def rule(self, target: int) -> str:
        return "Holds at 30, or when holding wins."

    def reason_to_bank(self, situation: Situation) -> str | None:
        return "Thirty is enough." if situation.turn_total >= 30 else None


def add():
    OPPONENTS[Daring.key] = Daring()


def lose_to_it():
    """For a process of its own, which has called `add` before loading the site."""
    player = Browser("http://127.0.0.1", transport=httpx.WSGITransport(get_wsgi_application()))
    assert "Holds at 30, or when holding wins." in player.open("/play/").text
    player.post("/play/", opponent="daring", target=30)
    ending = play(player.path, {"0": player}, never_holds="0")
    assert "Daring" in player.open("/record/").text
    print(f"Seat {ending['winner']} won.")
