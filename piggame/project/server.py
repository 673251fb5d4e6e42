"""Daphne, with the limits that it lacks."""

import asyncio
import gc
import socket
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from typing import Any

from autobahn.exception import Disconnected
from daphne.http_protocol import WebRequest
from daphne.server import Server
from django.conf import settings

from piggame.project.errors import too_large_message

_LINGER_SECONDS = 5
_BACKLOG = 1024
# Autobahn holds what we send to the same limit as a message that arrives in fragments.
_LARGEST_SNAPSHOT_BYTES = 256 * 1024


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Daphne would take in a body of any size before Django could refuse it."""

    _refused = False

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        self.content = BytesIO()
        self._refuse_beyond_limit(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self._refuse_beyond_limit(self.content.tell() + len(data))
        if not self._refused:
            self.content.write(data)

    def process(self) -> Any:
        return self.transport.loseConnection() if self._refused else super().process()

    def _refuse_beyond_limit(self, size: int) -> None:
        if self._refused or size <= settings.PIG_MAX_REQUEST_BYTES:
            return
        self._refused = True
        self.requestHeaders.removeHeader(b"Expect")
        body = too_large_message().encode()
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
            b"Content-Type: text/plain\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)
        )
        # Closing at once would reset the connection before the sender had read our answer.
        asyncio.get_running_loop().call_later(_LINGER_SECONDS, self.transport.abortConnection)


class PigServer(Server):  # type: ignore[misc]
    def __init__(
        self, application: Any, listener: socket.socket, ready: Callable[[], None]
    ) -> None:
        super().__init__(
            application,
            endpoints=["adopted"],
            ping_interval=10,
            ping_timeout=15,
            websocket_max_message_size=_LARGEST_SNAPSHOT_BYTES,
            websocket_max_frame_size=settings.PIG_MAX_MESSAGE_BYTES,
            ready_callable=self._listen,
        )
        self.endpoints: list[str] = []  # we listen on our own socket, which is already bound
        self._listener = listener
        self._ready = ready

    def _listen(self) -> None:
        from twisted.internet import reactor  # only after Daphne has installed its own

        build_protocol = self.http_factory.buildProtocol

        def build_bounded_protocol(address: object) -> Any:
            protocol = build_protocol(address)
            protocol.requestFactory = BoundedRequest
            return protocol

        self.http_factory.buildProtocol = build_bounded_protocol
        self._listener.setblocking(False)
        reactor.adoptStreamPort(  # type: ignore[attr-defined]
            self._listener.fileno(), self._listener.family, self.http_factory
        )
        self._listener.close()
        self._ready()

    async def handle_reply(self, protocol: Any, message: Any) -> None:
        with suppress(Disconnected):  # the page has begun to close its socket
            await super().handle_reply(protocol, message)

    def kill_all_applications(self) -> Any:
        # Daphne's own fails on a connection that has no application, and then stops none.
        self.connections: dict[Any, dict[str, Any]]
        for details in self.connections.values():
            if "application_instance" not in details:
                details["application_instance"] = asyncio.ensure_future(asyncio.sleep(0))
        return super().kill_all_applications()


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=_BACKLOG)


def run(listener: socket.socket, ready: Callable[[], None]) -> None:
    from piggame.project.asgi import application

    _allow_many_sockets()
    # Thousands of open sockets make full collections slow, so have fewer of them.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    PigServer(application, listener, ready).run()


def _allow_many_sockets() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
