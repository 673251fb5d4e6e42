import secrets
from urllib.parse import urljoin

from bs4 import BeautifulSoup
from django.test import Client

from piggame.web import browsers


class Visitor:
    """A browser with no JavaScript: it reads pages, and submits the forms that are on them."""

    def __init__(self, address="127.0.0.1"):
        self.browser = secrets.token_hex(16)
        self.client = Client(enforce_csrf_checks=True, REMOTE_ADDR=address)
        self.client.cookies[browsers.COOKIE] = browsers.cookie_value(self.browser)

    def open(self, url):
        return self._arrive(self.client.get(url, follow=True))

    def refresh(self):
        return self.open(self.url)

    def press(self, label, **typed):
        button = self.button(label)
        assert button, f"No {label!r} button in: {self.text}"
        form = (
            self.page.find(id=button["form"]) if button.get("form") else button.find_parent("form")
        )
        fields = {
            each["name"]: each.get("value", "on" if each.has_attr("checked") else "")
            for each in [*form.select("input[name]"), button]
            if each.has_attr("name")
            and (each.get("type") not in {"radio", "checkbox"} or each.has_attr("checked"))
        }
        url = urljoin(self.url, button.get("formaction") or form.get("action", ""))
        return self._arrive(self.client.post(url, fields | typed, follow=True))

    def post(self, url, *, htmx=False, **fields):
        """Sends fields that need not be on any page, and stays where it is."""
        if "csrftoken" not in self.client.cookies:
            self.client.get("/")
        headers = {"X-CSRFToken": self.client.cookies["csrftoken"].value}
        return self.client.post(
            url, fields, headers=headers | ({"HX-Request": "true"} if htmx else {})
        )

    def button(self, label):
        buttons = self.page.select("main button")
        return next((each for each in buttons if each.text.strip().startswith(label)), None)

    def can_press(self, label):
        return self.button(label) is not None and not self.button(label).has_attr("aria-disabled")

    @property
    def text(self):
        return " ".join(self.page.main.text.split())

    @property
    def board(self):
        return self.page.select_one("#board")

    @property
    def moment(self):
        """The fields that name the game and the move count on the page."""
        game, _, at = self.board["data-move"].partition(":")
        return {"game": game, "at": at}

    @property
    def banked(self):
        return [int(each["data-banked"]) for each in self.page.select("[data-seat]")]

    def _arrive(self, response):
        self.status = response.status_code
        self.url = response.wsgi_request.get_full_path()
        self.page = BeautifulSoup(response.content, "html.parser")
        return self
