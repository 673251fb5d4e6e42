"""Each request that is let in gets a thread at once, so a crowd of them waits in line here.

Threads that are at work take the processor from the sockets, so few may be. One that has had its
turn and is still not done is waiting, for a commit or for slow work, and lets the next one in.
"""

import asyncio
from contextlib import AsyncExitStack
from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.http import HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _

from piggame.actions import writer
from piggame.display.refusals import explain
from piggame.web import slow_work
from piggame.web.languages import language_of
from piggame.web.refusals import DatabaseDown
from piggame.web.requests import notice

AT_WORK = 4
MOST_THREADS = slow_work.PLACES + 50
TURN_SECONDS = 0.1
PRESS_TURN_SECONDS = 0.3  # more of them would only slow the writer that they are waiting for
SCRIPTS_PATIENCE_SECONDS = 2  # by when the page has asked again


class Line:
    def __init__(self, turn_seconds: float) -> None:
        self._turn_seconds = turn_seconds
        self._threads = asyncio.Semaphore(MOST_THREADS)
        self._turns = asyncio.Semaphore(AT_WORK)

    async def enter(self, until_done: AsyncExitStack) -> None:
        await until_done.enter_async_context(self._threads)
        await self._turns.acquire()
        turn = asyncio.create_task(asyncio.sleep(self._turn_seconds))
        turn.add_done_callback(lambda ended: self._turns.release())
        until_done.callback(turn.cancel)


class Admission:
    """ASGI middleware. Presses have a line of their own, so that pages never hold them up."""

    def __init__(self, site: ASGIHandler) -> None:
        self.site = site
        self._presses, self._pages = Line(PRESS_TURN_SECONDS), Line(TURN_SECONDS)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["path"] == "/livez":  # not in line, or a worker that is busy would seem hung
            await self.site.send_response(HttpResponse(status=204), send)
            return
        line = self._presses if scope["method"] == "POST" else self._pages
        is_from_script = (b"hx-request", b"true") in scope["headers"]
        async with AsyncExitStack() as until_done:
            try:
                async with asyncio.timeout(SCRIPTS_PATIENCE_SECONDS if is_from_script else None):
                    await line.enter(until_done)
                    if is_from_script and writer.is_failing():
                        # Wait here. Hundreds of threads would all wake when the database did.
                        await writer.awrite(lambda _: None)
            except (TimeoutError, DatabaseDown):
                is_down = writer.is_failing(within_seconds=SCRIPTS_PATIENCE_SECONDS)
                await self.site.send_response(_turned_away(scope, is_down=is_down), send)
            else:
                await self.site(scope, receive, send)


def _turned_away(scope: Any, *, is_down: bool) -> HttpResponse:
    with translation.override(language_of(ASGIRequest(scope, BytesIO()))):
        if is_down:
            return notice(explain(DatabaseDown()), DatabaseDown.status)
        return notice(_("Pig is very busy. Try again in a moment."), 503)
