"""Runs Daphne on a socket of our own, with guards, a request log and an orderly stop."""

import asyncio
import logging
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from daphne.server import Server
from django.conf import settings
from twisted.internet.defer import Deferred

from piggame.project.serving.guards import BoundedChannel, BoundedSocket
from piggame.project.serving.logs import log_request
from piggame.project.serving.tuning import tune_process
from piggame.project.serving.warm_up import warm_up

logger = logging.getLogger(__name__)

_BACKLOG = 1024
_DRAIN_SECONDS = 5  # half of the time that Docker allows before it kills
_SERVICE_RESTART = 1012
# Autobahn holds what we send to the same limit as a message that arrives in fragments.
_LARGEST_SNAPSHOT_BYTES = 256 * 1024


class PigServer(Server):  # type: ignore[misc]
    def __init__(
        self, application: Any, listener: socket.socket, ready: Callable[[], None]
    ) -> None:
        super().__init__(
            application,
            endpoints=["adopted"],
            action_logger=log_request,
            ping_interval=10,
            ping_timeout=15,
            websocket_max_message_size=_LARGEST_SNAPSHOT_BYTES,
            websocket_max_frame_size=settings.PIG_MAX_MESSAGE_BYTES,
            ready_callable=self._listen,
        )
        self.endpoints: list[str] = []  # we listen on our own socket, which is already bound
        self._listener = listener
        self._ready = ready

    async def handle_reply(self, protocol: Any, message: Any) -> None:
        with suppress(Disconnected):  # the page has begun to close its socket
            await super().handle_reply(protocol, message)

    def kill_all_applications(self) -> Deferred[None]:
        """Daphne calls this on SIGTERM and Ctrl+C, and stops when it is done."""
        return Deferred.fromFuture(asyncio.ensure_future(self._drain()))

    def _listen(self) -> None:
        from twisted.internet import reactor  # only after Daphne has installed its own

        self.http_factory.protocol = BoundedChannel
        self.ws_factory.protocol = BoundedSocket
        self._listener.setblocking(False)
        self._port = reactor.adoptStreamPort(
            self._listener.fileno(), self._listener.family, self.http_factory
        )
        self._listener.close()
        reactor.callWhenRunning(self._ready)
        self._follow_the_clock(time.time() - time.monotonic())

    def _follow_the_clock(self, was_ahead: float) -> None:
        """Twisted's timers go by the wall clock. Set back, it would stall the sockets' pings."""
        from twisted.internet import reactor

        ahead = time.time() - time.monotonic()
        if was_ahead - ahead > 1:
            timers: Any = reactor  # its type is known only once it is installed
            for call in timers.getDelayedCalls():
                call.delay(ahead - was_ahead)
        asyncio.get_event_loop().call_later(1, self._follow_the_clock, ahead)

    async def _drain(self) -> None:
        """Tells pages to reconnect, and lets the requests under way finish."""
        self._port.stopListening()
        running = self._running()
        sockets = [each for each in running if isinstance(each, BoundedSocket)]
        logger.info("Stopping. Open sockets: %d.", len(sockets))
        for protocol in sockets:
            if protocol.state == protocol.STATE_OPEN:
                protocol.sendCloseFrame(code=_SERVICE_RESTART)
            # Cancelled, not disconnected: its player stays present while the page finds a worker.
            running[protocol].cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                while running := self._running():
                    await asyncio.wait(running.values())

    def _running(self) -> dict[Any, asyncio.Task[None]]:
        return {
            protocol: task
            for protocol, details in self.connections.items()
            if (task := details.get("application_instance")) and not task.done()
        }


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=_BACKLOG)


def run(listener: socket.socket, ready: Callable[[], None]) -> None:
    from piggame.project.asgi import application

    warm_up()
    tune_process()
    PigServer(application, listener, ready).run()
