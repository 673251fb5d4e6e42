"""Answers a request in one go, on a thread that is used again and keeps its connection to SQLite.

Django's own handler starts a thread for each request, and hops to it and back eight times. Every
view and middleware here is synchronous, and none streams, so one hop will do.
Kept for speed alone: `make bench ARGS=shortcuts` measures the gain.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import connections
from django.http import HttpResponseBase

MOST_IDLE_THREADS = 12


class OneHopHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        # Not one pool, which would keep all of a crowd's threads, and their connections, for ever.
        self._idle: list[ThreadPoolExecutor] = []

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        with suppress(RequestAborted):
            body = await self.read_body(receive)
            with suppress(TimeoutError):  # its visitor has not left while it waited in line
                async with asyncio.timeout(0):
                    await self.listen_for_disconnect(receive)
            await self.send_response(await self._respond_on_a_thread(scope, body), send)

    async def _respond_on_a_thread(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        thread = self._idle.pop() if self._idle else ThreadPoolExecutor(1, "request")
        respond = sync_to_async(self._respond, thread_sensitive=False, executor=thread)
        response = await respond(scope, body)
        if len(self._idle) < MOST_IDLE_THREADS:
            self._idle.append(thread)
        else:
            thread.submit(connections.close_all)
            thread.shutdown(wait=False)
        return response

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        with body:
            request, bad_request = self.create_request(scope, body)
            response = self.get_response(request) if request else bad_request
        assert response is not None
        response.close()  # sends request_finished, on the thread that has the connection
        return response
