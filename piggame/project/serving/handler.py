"""Answers HTTP requests on threads that are used again, and so keep their database connections.

Django's own handler starts a thread for each request, and hops to it and back several times.
Every view and middleware here is synchronous, and none streams, so one hop will do.
Kept because a thread for each request would leave no line to wait in. It is also a little faster.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase

# Few, so that a crowd of requests waits in line, and leaves the sockets their share of the
# processor and of PostgreSQL's pool.
_MOST_THREADS = 8


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        threads = ThreadPoolExecutor(_MOST_THREADS, "request")
        self._respond_in_pool = sync_to_async(
            self._respond, thread_sensitive=False, executor=threads
        )

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        scope["received_at"] = time.monotonic()  # so that a request can tell how long it queued
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        await self.send_response(await self._respond_in_pool(scope, body), send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        with body:  # closed here, since the task is cancelled if the visitor gives up waiting
            request, bad_request = self.create_request(scope, body)
            response = self.get_response(request) if request else bad_request
        assert response is not None
        response.close()  # sends request_finished, on the thread that has the connection
        return response
