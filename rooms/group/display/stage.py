"""Draws the live part of a page. What the screens share is drawn once for all of them."""

from datetime import datetime

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import get_language
from markupsafe import Markup

from piggame.actions.table import Asker
from piggame.display.board.fragments import filled
from piggame.display.refusals import explain
from piggame.display.stamps import stamp
from rooms.group.actions import ACTIONS
from rooms.group.display import refusals  # noqa: F401 (it registers their words)
from rooms.group.display.entry import Entry
from rooms.group.display.scene import Scene
from rooms.group.state import GroupState

_OPTIONS = "rooms/group/phone/options.html"


class Stage:
    def __init__(self, group: GroupState, now: datetime) -> None:
        self.now = now
        self.scene = Scene(group, now)
        self.clockwork = self.scene.clockwork
        self._fragments: dict[str, Markup] = {}

    def for_browser(self, browser: str, request: HttpRequest | None = None) -> Markup:
        group = self.scene.group
        own = group.member_of(browser)
        asker = Asker(ACTIONS, group, browser, self.now)
        stamped = stamp(asker, request)
        if own is None:
            return self._draw(
                "outside",
                removal=explain(group.why_outside(browser)) if group.was_removed(browser) else "",
                has_moved=group.former_seat_of(browser) is not None,
                has_games=group.finished and group.record_of(browser),
                stamp=stamped,
            )
        phase = self.scene.phase
        context: dict[str, object] = {"may": asker.may, "stamp": stamped, "own": own}
        if own.is_host:
            return self._draw(f"projector/{phase}", **context)
        if phase == "entries":
            context["entry"] = Entry.of(group, own.number, request)
        you = self.scene.pupil(own.number)
        facts = (group.code, group.finished is not None, group.is_running)
        gaps = {"stamp": stamped, "seat": str(you.seat)}
        options = filled(get_language(), _OPTIONS, "options", *facts, **gaps)
        return self._draw(f"phone/{phase}", you=you, options=options, **context)

    def _shared(self, name: str) -> Markup:
        if name not in self._fragments:
            self._fragments[name] = self._draw(f"shared/{name}")
        return self._fragments[name]

    def _draw(self, name: str, **context: object) -> Markup:
        context |= {"scene": self.scene, "group": self.scene.group, "shared": self._shared}
        return Markup(render_to_string(f"rooms/group/{name}.html", context))
