"""A socket that does no more for a message than it must.

Twisted queues every write, and has epoll watch the connection until the next turn of the loop
sends it: two more system calls, and several layers, for each viewer of each move.
Kept for speed alone: `make bench ARGS=ways` measures the gain.
"""

from functools import lru_cache
from typing import Any

from autobahn.websocket.protocol import PreparedMessage

from piggame.project.serving.guards import BoundedSocket


class DirectSocket(BoundedSocket):
    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        self._dataReceived(data)  # without Autobahn's colouring of a line that is never logged

    def onMessageEnd(self) -> None:  # noqa: N802
        parts, self.message_data = self.message_data, None  # type: ignore[has-type]
        if not self.failedByMe:  # without Autobahn's event for listeners, of which we have none
            self.onMessage(b"".join(parts), self.message_is_binary)

    def send_text(self, text: str) -> None:
        if self.state != self.STATE_OPEN:
            return  # the page has begun to close its socket
        frame, transport = _frame_of(text), self.transport
        if not (transport.dataBuffer or transport._tempDataLen):  # nothing is waiting to go first
            sent: Any = transport.writeSomeData(frame)
            frame = frame[sent:] if isinstance(sent, int) else frame  # else Twisted finds the error
        if frame:
            transport.write(frame)


@lru_cache(maxsize=8)  # a room's watchers are all sent the same
def _frame_of(text: str) -> bytes:
    return bytes(PreparedMessage(text.encode(), False, False, True).payloadHybi)
