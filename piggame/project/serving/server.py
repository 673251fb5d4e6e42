"""Runs Daphne on a socket that is already bound, with our limits, our log and an orderly stop."""

import asyncio
import logging
import signal
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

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


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=_BACKLOG)


def run(listener: socket.socket, ready: Callable[[], None]) -> None:
    from twisted.internet import reactor  # only after Daphne has installed its own

    from piggame.project.asgi import application

    def begin() -> None:
        daphne.http_factory.protocol = BoundedChannel
        daphne.ws_factory.protocol = BoundedSocket
        with listener:
            listener.setblocking(False)
            port = reactor.adoptStreamPort(listener.fileno(), listener.family, daphne.http_factory)
        _stop_on_signals(daphne, port)
        _follow_the_clock(daphne, reactor, time.time() - time.monotonic())
        reactor.callWhenRunning(ready)

    warm_up()
    tune_process()
    daphne = Server(
        application,
        endpoints=["adopted"],
        signal_handlers=False,
        action_logger=log_request,
        ping_interval=10,
        ping_timeout=15,
        websocket_max_message_size=_LARGEST_SNAPSHOT_BYTES,
        websocket_max_frame_size=settings.PIG_MAX_MESSAGE_BYTES,
        ready_callable=begin,
    )
    daphne.endpoints.clear()  # it insists on one, and its own for a bound socket is IPv4 only
    daphne.run()


def _stop_on_signals(daphne: Server, port: Any) -> None:
    """Left to itself, Daphne would cancel the requests under way."""

    async def stop_when_asked() -> None:
        await asked.wait()
        port.stopListening()
        await _drain(daphne)
        daphne.stop()

    loop, asked = asyncio.get_event_loop(), asyncio.Event()
    loop.create_task(stop_when_asked())  # kept alive by the handlers, which hold `asked`
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(asked.set))


async def _drain(daphne: Server) -> None:
    """Tells pages to reconnect, and lets the requests under way finish."""
    running = _running(daphne)
    sockets = [each for each in running if isinstance(each, WebSocketProtocol)]
    logger.info("Stopping. Open sockets: %d.", len(sockets))
    for protocol in sockets:
        if protocol.state == protocol.STATE_OPEN:
            protocol.sendCloseFrame(code=_SERVICE_RESTART)
        # Cancelled, not disconnected: its player stays present while the page finds a worker.
        running[protocol].cancel()
    with suppress(TimeoutError):
        async with asyncio.timeout(_DRAIN_SECONDS):
            while running := _running(daphne):
                await asyncio.wait(running.values())


def _running(daphne: Server) -> dict[Any, asyncio.Task[None]]:
    return {
        protocol: task
        for protocol, details in daphne.connections.items()
        if (task := details.get("application_instance")) and not task.done()
    }


def _follow_the_clock(daphne: Server, reactor: Any, was_ahead: float) -> None:
    """Twisted's timers and Daphne's pings go by the wall clock, and would stall if it went back."""
    ahead = time.time() - time.monotonic()
    if was_ahead - ahead > 1:
        for call in reactor.getDelayedCalls():
            call.delay(ahead - was_ahead)
        for protocol in daphne.connections:
            if isinstance(protocol, WebSocketProtocol):
                protocol.last_ping = time.time()
    asyncio.get_event_loop().call_later(1, _follow_the_clock, daphne, reactor, ahead)
