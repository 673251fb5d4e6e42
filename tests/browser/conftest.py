"""Real Chromium against real Daphne."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.playing import start_room_game
from tests.support.processes.programs import require_program
from tests.support.processes.server import Server

PHONE = {"width": 360, "height": 640}
PATIENCE_MS = 20_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def server(prepared, tmp_path_factory):
    with Server(prepared(tmp_path_factory.mktemp("server"))) as running:
        yield running
    assert "Traceback" not in running.output


# Not for the session: Playwright keeps an event loop running, which other tests cannot share.
@pytest.fixture(scope="module")
def chromium():
    path = require_program(
        ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
        "apt install chromium-headless-shell, or put your system's Chromium or Chrome on PATH",
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic"]
        )
        yield browser
        browser.close()


@pytest.fixture
def new_page(chromium, server):
    """Opens a page in a browser of its own. A script error or a CSP violation fails the test."""
    contexts, errors = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(**options):
        context = chromium.new_context(**{"base_url": server.url, "viewport": PHONE} | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", note_violation)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def pair(new_page):
    """Ana's and Ben's pages in a running game, with Ana to move."""
    pages = [new_page(), new_page()]
    start_room_game(pages)
    return pages


@pytest.fixture
def own_server(prepared, tmp_path):
    """A server that the test may stop, and that soon counts a player as away."""
    patience = ("PIG_AWAY_SECONDS", "PIG_LOST_SEAT_SECONDS", "PIG_REMOVE_SECONDS")
    with Server(prepared(tmp_path), **dict.fromkeys(patience, 1)) as running:
        yield running
