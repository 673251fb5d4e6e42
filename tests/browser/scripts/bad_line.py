"""A line between a page and its server, on which nothing arrives until a test lets it."""

from collections import Counter, deque
from collections.abc import Callable
from typing import NamedTuple


def hold_posts(page):
    """Returns a list that collects the page's POSTs, unsent."""
    held = []

    def hold(route):
        if route.request.method == "POST":
            held.append(route)
        else:
            route.continue_()

    page.route("**/?lang=*", hold)
    return held


class Packet(NamedTuple):
    kind: str
    deliver: Callable[[], None]
    lose: Callable[[], None] = lambda: None


class BadLine:
    """Holds presses and their answers, by POST and by socket. Polls pass, and so do idle pings."""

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
        cut = page_end.close
        page_end.on_message(self._one_way("move", server_end, cut, lambda text: '"ping"' in text))
        server_end.on_message(self._one_way("stage", page_end, cut, lambda text: text == "{}"))

    def _one_way(self, kind, far_end, cut, is_heartbeat):
        """A socket keeps its order, and loses a message only by being cut."""
        on_the_way = deque()

        def deliver():
            if on_the_way:
                far_end.send(on_the_way.popleft())

        def take(text):
            on_the_way.append(text)
            if is_heartbeat(text) and len(on_the_way) == 1:
                deliver()
            else:
                self.held.append(Packet(kind, deliver, cut))

        return take
