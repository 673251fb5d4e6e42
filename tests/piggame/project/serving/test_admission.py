import asyncio
from functools import cache
from itertools import chain, repeat
from unittest.mock import AsyncMock, Mock

import pytest
from django.core.handlers.asgi import ASGIHandler

from piggame.actions import writer
from piggame.project.serving import admission
from piggame.web.refusals import DatabaseDown


class Site(ASGIHandler):
    """Holds every request until it is told to answer."""

    def __init__(self):
        self.entered, self.may_answer = asyncio.Queue(), asyncio.Event()

    async def __call__(self, scope, receive, send):
        self.entered.put_nowait(scope["method"])
        await self.may_answer.wait()

    async def lets_in(self, count):
        async with asyncio.timeout(30):
            return [await self.entered.get() for _ in range(count)]


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr(writer, "is_failing", lambda within_seconds=0: False)
    return Site()


@pytest.fixture
async def ask(site):
    # Made at the first request, by when a test has set its limits.
    application, requests = cache(lambda: admission.Admission(site)), []

    async def answer_to(method, headers):
        sent = asyncio.Queue()
        scope = {"type": "http", "method": method, "path": "/", "headers": list(headers)}
        await application()(scope, None, sent.put)
        return [sent.get_nowait() for _ in range(sent.qsize())]

    def ask(method, *headers):
        requests.append(asyncio.create_task(answer_to(method, headers)))
        return requests[-1]

    yield ask
    site.may_answer.set()
    await asyncio.gather(*requests)


async def test_a_press_does_not_wait_behind_a_crowd_of_pages(site, ask, monkeypatch):
    monkeypatch.setattr(admission, "TURN_SECONDS", 3600)
    for method in ["GET"] * 100 + ["POST"]:
        ask(method)

    assert await site.lets_in(admission.AT_WORK + 1) == ["GET"] * admission.AT_WORK + ["POST"]
    assert site.entered.empty()


async def test_requests_that_wait_let_others_in_up_to_a_limit(site, ask, monkeypatch):
    monkeypatch.setattr(admission, "TURN_SECONDS", 0)
    monkeypatch.setattr(admission, "SCRIPTS_PATIENCE_SECONDS", 0.01)
    for _ in range(admission.MOST_THREADS + 1):
        ask("GET")
    await site.lets_in(admission.MOST_THREADS)

    start, body = await ask("GET", (b"hx-request", b"true"))

    assert start["status"] == 503
    assert b"very busy" in body["body"]
    assert site.entered.empty()
    site.may_answer.set()
    assert await site.lets_in(1) == ["GET"]


async def test_in_an_outage_a_scripts_request_takes_no_thread_and_is_told_why(
    site, ask, monkeypatch
):
    monkeypatch.setattr(writer, "is_failing", Mock(side_effect=chain([True, True], repeat(False))))
    monkeypatch.setattr(writer, "awrite", AsyncMock(side_effect=[DatabaseDown, None]))

    start, body = await ask("POST", (b"hx-request", b"true"))

    assert (start["status"], b"Your game is safe" in body["body"]) == (503, True)
    assert site.entered.empty()
    ask("POST", (b"hx-request", b"true"))
    assert await site.lets_in(1) == ["POST"]
