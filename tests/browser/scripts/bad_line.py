"""A line between a page and its server, on which nothing arrives until a test lets it."""

import json
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple


class Packet(NamedTuple):
    kind: str
    deliver: Callable[[], None]
    lose: Callable[[], None] = lambda: None


class BadLine:
    """Holds presses and their answers, by POST and by socket. Polls and pings pass."""

    def __init__(self, page, random):
        self.page = page
        self.random = random
        self.held = []
        self.mishaps = Counter()
        self._answered = set()
        page.route("**/?lang=*", self._hold_post)
        page.route_web_socket("**/socket/*", self._hold_messages)

    def misbehave(self):
        """Takes any packet, however late it came, and delivers, repeats or loses it."""
        if not self.held:
            return
        packet = self.held.pop(self.random.randrange(len(self.held)))
        fate = self.random.choice(["delivered", "repeated", "lost"])
        self.mishaps[packet.kind, fate] += 1
        if fate == "repeated":
            self.held.append(packet)
        (packet.lose if fate == "lost" else packet.deliver)()

    def flush(self):
        while self.held:
            self.held.pop(0).deliver()

    def _hold_post(self, route):
        if route.request.method != "POST":
            route.continue_()
            return

        def lose():
            self._answer_once(route, self.random.choice([route.abort, time_out]))

        def time_out():
            route.fulfill(status=504, content_type="text/html", body="<h1>Gateway Timeout</h1>")

        def deliver():
            response = self.page.request.fetch(route.request)
            self.held.append(Packet("answer", lambda: answer(response), lose))

        def answer(response):
            self._answer_once(route, lambda: route.fulfill(response=response))

        self.held.append(Packet("post", deliver, lose))

    def _answer_once(self, route, answer):
        if route not in self._answered:
            self._answered.add(route)
            answer()

    def _hold_messages(self, page_end):
        server_end = page_end.connect_to_server()

        def up(text):
            if json.loads(text)["type"] == "move":
                self.held.append(Packet("move", lambda: server_end.send(text)))
            else:
                server_end.send(text)

        def down(text):
            if "pong" in text and text.startswith("{"):
                page_end.send(text)
            else:
                self.held.append(Packet("stage", lambda: page_end.send(text)))

        page_end.on_message(up)
        server_end.on_message(down)
