"""A page of the release that stays open through an upgrade sends these very requests."""

import json
import time
from contextlib import ExitStack

import pytest
from bs4 import BeautifulSoup
from websockets.sync.client import connect

from tests.release.stored import pinned

SCENES, TRAFFIC = pinned("scenes")["open"], pinned("traffic")


class OpenPage:
    """Reads each answer as the release's scripts do."""

    def __init__(self, site, cookies, closing):
        self.site, self.closing = site, closing
        self.browser = site.visit(cookies)
        self.revision = -1
        self.stage = None

    def request(self, method, path, body, headers):
        recorded = TRAFFIC["headers"][headers]
        headers = {name: value.replace("{site}", self.site.url) for name, value in recorded.items()}
        answer = self.browser.http.request(method, path, content=body, headers=headers)
        assert answer.status_code == 200, f"{method} {path} {body}: {answer.text}"
        if "hx-request" not in headers:
            assert "/seat/" in answer.text, "Move to another device gave no link."
        elif "do=rematch" in (body or ""):
            assert self.browser.open(answer.headers["HX-Redirect"]).board["game"] == ""
        elif "/aside/" in path:
            assert "<html" not in answer.text
        else:
            self.show(answer.text)

    def connect(self, path):
        cookies = "; ".join(f"{name}={value}" for name, value in self.browser.cookies.items())
        address = self.site.url.replace("http", "ws") + path
        options = {"origin": self.site.url, "additional_headers": {"Cookie": cookies}}
        self.socket = self.closing.enter_context(connect(address, proxy=None, **options))
        self.receive()

    def send(self, text):
        message = json.loads(text) | {"sent": round(time.time() * 1000)}
        self.socket.send(json.dumps(message))
        self.receive()  # the script takes silence for a dead socket
        while message["type"] == "move" and self.moves() <= message["at"]:
            self.receive()

    def receive(self):
        text = self.socket.recv(timeout=30)
        if text.startswith("{"):
            assert not json.loads(text).get("notice")
        else:
            self.show(text)

    def show(self, html):
        stage = BeautifulSoup(html, "html.parser").select_one("#stage")
        assert stage, f"The page cannot show this: {html}"
        if int(stage["data-revision"]) < self.revision:
            return
        self.revision, self.stage = int(stage["data-revision"]), stage
        if stage.select_one("#board:not([data-winner])"):
            form = stage.select_one("form#continue") or stage.select_one("form:has(#roll)")
            assert form.has_attr("data-move")
            assert form.has_attr("hx-post")
            assert {"do", "game", "at"} <= {each["name"] for each in form.select("[name]")}

    def moves(self):
        return len(self.stage.select_one("#board")["data-game"].replace(" ", ""))


@pytest.mark.parametrize("name", SCENES)
def test_an_open_page_plays_on(site, name):
    scene = SCENES[name]
    with ExitStack() as closing:
        page = OpenPage(site, scene["seats"]["0"], closing)
        for sent in TRAFFIC[name]:
            if "connect" in sent:
                page.connect(sent["connect"])
            elif "message" in sent:
                page.send(sent["message"])
            else:
                page.request(**sent)

    assert page.stage.select_one("#board")["data-game"] == scene["ending"]["game"]
    assert page.browser.open(scene["path"]).board == scene["ending"]
