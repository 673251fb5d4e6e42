"""A browser with no JavaScript, which knows the site only over HTTP."""

import re
from urllib.parse import urljoin

import httpx
from bs4 import BeautifulSoup, SoupStrainer

from tests.support.waiting import wait_until

HOLDS_AT = 12
LONGEST_GAME = 1000


class Browser:
    def __init__(self, url, cookies=None, transport=None):
        transport = transport or httpx.HTTPTransport(
            verify=False, limits=httpx.Limits(max_keepalive_connections=0)
        )
        self.http = httpx.Client(
            base_url=url, transport=transport, follow_redirects=True, timeout=60, trust_env=False
        )
        for name, value in (cookies or {}).items():
            self.http.cookies.set(name, value, domain=self.http.base_url.host)

    def open(self, path):
        return self._arrive(self.http.get(path))

    def post(self, path, **fields):
        """Sends fields as a released form would, whatever today's page has on it."""
        if "csrftoken" not in self.cookies:
            self.open("/rooms/")
        token = {"csrfmiddlewaretoken": self.cookies["csrftoken"]}
        return self._arrive(self.http.post(path, data=token | fields))

    def press(self, label, **typed):
        button = self.button(label)
        assert button, f"No {label!r} button in: {self.text}"
        return self._submit(button, typed)

    def tap(self, face):
        return self._submit(self.page.select_one(f'button[name=face][value="{face}"]'), {})

    def _submit(self, button, typed):
        form = self.page.find(id=button["form"]) if button.get("form") else None
        form = form or button.find_parent("form")
        fields = {
            each["name"]: each.get("value", "on" if each.has_attr("checked") else "")
            for each in [*form.select("input[name]"), button]
            if each.has_attr("name")
            and (each.get("type") not in {"radio", "checkbox"} or each.has_attr("checked"))
        }
        action = button.get("formaction") or form.get("action", "")
        return self.post(urljoin(self.path, action), **fields | typed)

    def button(self, label):
        buttons = self.page.find_all("button")
        return next((each for each in buttons if each.text.strip().startswith(label)), None)

    def can_press(self, label):
        button = self.button(label)
        return bool(button) and not {"disabled", "aria-disabled"} & set(button.attrs)

    def link(self, start):
        return self.page.select_one(f'main a[href^="{start}"]')["href"]

    @property
    def cookies(self):
        return {cookie.name: cookie.value for cookie in self.http.cookies.jar}

    @property
    def text(self):
        return " ".join(self.page.main.get_text(" ").split())

    @property
    def names(self):
        return [each.text for each in self.page.select("main bdi")]

    @property
    def board(self):
        """What the page contract says of the game, or None in a lobby."""
        board = self.page.find(id="board")
        if board is None:
            return None
        seats = self.page.find_all(attrs={"data-seat": True, "data-banked": True})
        return {
            "game": board["data-game"],
            "turn_total": int(board["data-turn-total"]),
            "to_move": None if board.get("data-winner") else board["data-to-move"],
            "winner": board.get("data-winner"),
            "banked": {each["data-seat"]: int(each["data-banked"]) for each in seats},
        }

    @property
    def class_board(self):
        board = self.page.find(id="board")
        if board is None:
            return None
        seats = self.page.find_all(attrs={"data-seat": True, "data-banked": True})
        return {
            "round": int(board["data-round"]),
            "rolls": board["data-rolls"],
            "turn_total": int(board["data-turn-total"]),
            "winner": board.get("data-winner"),
            "banked": {each["data-seat"]: int(each["data-banked"]) for each in seats},
        }

    def _arrive(self, response):
        assert response.status_code == 200, f"{response.url}: {response}\n{response.text}"
        self.path = response.url.raw_path.decode()
        # Drawings are most of a page's elements, and most of the time that it takes to read.
        html = re.sub(r"(?s)<svg\b[^>]*(?<!/)>.*?</svg>", "", response.text)
        self.page = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer("main"))
        return self


def play(path, seats, until=lambda board: False, never_holds=None):
    """Plays to the end, or `until`, and returns the board. `seats` has each seat's browser.

    The choices depend only on the board, so a stored game always ends in the same way.
    """
    looking = next(iter(seats.values())).open(path)
    for _ in range(LONGEST_GAME):
        board = looking.board
        if board["winner"] or until(board):
            return board
        if looking.button("Continue"):
            looking.press("Continue")
        else:
            if seats[board["to_move"]] is not looking:
                looking = seats[board["to_move"]].open(path)
            holds = board["turn_total"] >= HOLDS_AT and board["to_move"] != never_holds
            looking.press("Hold" if holds else "Roll")
        assert looking.board["game"] != board["game"], f"The game is stuck: {looking.text}"
    raise AssertionError("The game does not end.")


def play_in_class(path, host, pupils, rounds, until=lambda board: False):
    """Plays until that many rounds have ended. Each pupil holds 2 points later than the last."""

    def die_has_come():
        return not host.press("Continue").button("Continue")

    for _ in range(LONGEST_GAME):
        holders = [each for each in pupils if each.open(path).can_press("Hold")]
        total = host.open(path).class_board["turn_total"]
        holding = [each for each in holders if total >= 4 + 2 * pupils.index(each)]
        for pupil in holding:
            pupil.press("Hold")
        board = host.open(path).class_board
        if until(board) or (board["round"] == rounds and board["rolls"] and holding == holders):
            return
        host.press("Roll")
        wait_until(die_has_come, "the countdown to end")
    raise AssertionError("The round does not end.")
