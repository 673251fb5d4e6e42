"""Sockets that do no more for a message than they must, and nothing between messages.

Twisted queues every write, and has epoll watch the connection until the next turn of the loop
sends it: two more system calls, and several layers, for each viewer of each move. Autobahn takes
a heartbeat through a dozen steps that are meant for long messages. Daphne looks at every
connection every second.
Kept for speed alone: `make bench ARGS=ways` measures the gain.
"""

import time
from contextlib import suppress
from functools import lru_cache
from typing import Any

from autobahn.exception import Disconnected
from autobahn.websocket.protocol import PreparedMessage
from daphne.server import Server

from piggame.project.serving.guards import BoundedSocket

# RFC 6455, section 5.2: these two bytes, a mask of four, and the text.
_WHOLE_TEXT = 0x81
_MASKED_SHORT_LENGTHS = range(0x80, 0x80 + 126)
_HEADER_BYTES = 6


class DirectSocket(BoundedSocket):
    def onOpen(self) -> None:  # noqa: N802
        super().onOpen()
        self.server.set_aside(self)

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        if self._is_between_messages() and (text := short_text_in(data)):
            self.onMessage(text, False)
        else:
            super().dataReceived(data)

    def _is_between_messages(self) -> bool:
        """And owes no pong: Autobahn takes any message for one."""
        return self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message or self.autoPingPending
        )

    def send_text(self, text: str) -> None:
        if self.state != self.STATE_OPEN:
            return  # the page has begun to close its socket
        frame, transport = _frame_of(text), self.transport
        if not (transport.dataBuffer or transport._tempDataLen):  # nothing is waiting to go first
            sent: Any = transport.writeSomeData(frame)
            frame = frame[sent:] if isinstance(sent, int) else frame  # else Twisted finds the error
        if frame:
            transport.write(frame)


class SocketServer(Server):  # type: ignore[misc]
    """Keeps an open socket off Daphne's list of connections until it, or its consumer, ends."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._aside: dict[DirectSocket, dict[str, Any]] = {}

    @property
    def all_connections(self) -> dict[Any, dict[str, Any]]:
        return {**self.connections, **self._aside}

    def set_aside(self, socket: DirectSocket) -> None:
        if consumer := self.connections[socket].get("application_instance"):
            self._aside[socket] = self.connections.pop(socket)
            consumer.add_done_callback(lambda _: self._put_back(socket))

    async def handle_reply(self, protocol: Any, message: Any) -> None:
        if text := message.get("text"):
            protocol.send_text(text)
            return
        self._put_back(protocol)
        with suppress(Disconnected):  # the page has begun to close its socket
            await super().handle_reply(protocol, message)

    def protocol_disconnected(self, protocol: Any) -> None:
        self._put_back(protocol)
        super().protocol_disconnected(protocol)

    def timeout_checker(self) -> None:
        super().timeout_checker()
        now = time.time()
        lately, too_old = now - self.ping_interval, now - self.websocket_timeout
        for socket in list(self._aside):
            if not lately < socket.last_ping <= now or socket.socket_opened < too_old:
                socket.check_timeouts()

    def _put_back(self, protocol: Any) -> None:
        if details := self._aside.pop(protocol, None):
            self.connections[protocol] = details


def short_text_in(data: bytes) -> bytes:
    """The ASCII text of data that is just one short frame, as a ping or a press is. Else empty."""
    length = len(data) - _HEADER_BYTES
    is_short_text = length > 0 and data[0] == _WHOLE_TEXT and data[1] in _MASKED_SHORT_LENGTHS
    if not is_short_text or data[1] - _MASKED_SHORT_LENGTHS.start != length:
        return b""
    mask = (data[2:_HEADER_BYTES] * (length // 4 + 1))[:length]
    text = (int.from_bytes(data[_HEADER_BYTES:]) ^ int.from_bytes(mask)).to_bytes(length)
    return text if text.isascii() else b""


@lru_cache(maxsize=8)  # a room's watchers are all sent the same
def _frame_of(text: str) -> bytes:
    return bytes(PreparedMessage(text.encode(), False, False, True).payloadHybi)
