"""Draws the live part of a page. What the screens share is drawn once for all of them."""

from datetime import datetime

from django.template.loader import render_to_string
from markupsafe import Markup

from piggame.display.refusals import explain
from rooms.group.display import refusals  # noqa: F401 (it registers their words)
from rooms.group.display.scene import Scene
from rooms.group.services import permissions
from rooms.group.state import GroupState


class Stage:
    def __init__(self, group: GroupState, now: datetime) -> None:
        self.scene = Scene(group, now)
        self.outlook = self.scene.away
        self._fragments: dict[str, Markup] = {}

    def for_browser(self, browser: str, csrf_input: str = "") -> Markup:
        """A socket has no token to give. Its page has a script, which sends the token itself."""
        group = self.scene.group
        if obstacle := permissions.why_not_inside(group, browser):
            return self._draw("outside", reason=explain(obstacle))
        phase = "lobby" if group.in_lobby else "play" if group.is_running else "ending"
        if player := group.player(browser):
            you = self.scene.pupil(player.seat)
            return self._draw(f"phone/{phase}", csrf_input=csrf_input, player=player, you=you)
        return self._draw(f"projector/{phase}", csrf_input=csrf_input)

    def _shared(self, name: str) -> Markup:
        if name not in self._fragments:
            self._fragments[name] = self._draw(f"shared/{name}")
        return self._fragments[name]

    def _draw(self, name: str, **context: object) -> Markup:
        context |= {"scene": self.scene, "group": self.scene.group, "shared": self._shared}
        return Markup(render_to_string(f"rooms/group/{name}.html", context))
