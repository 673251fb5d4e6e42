"""The limits that Daphne lacks. Without them one visitor could fill the server's memory."""

import asyncio
import logging
from io import BytesIO
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from django.http import HttpRequest
from django.utils import translation
from twisted.web.http import HTTPChannel

from piggame.project.middleware import LONGEST_ADDRESS
from piggame.project.views.errors import too_large_message
from piggame.web.languages import language_of

logger = logging.getLogger(__name__)

_LINGER_SECONDS = 5
_LONGEST_BACKLOG = 2048  # messages from one socket that its consumer has yet to read


class BoundedChannel(HTTPChannel):
    """Twisted would hang up on a long address. We cut out its middle, for Django to refuse."""

    MAX_LENGTH = LONGEST_ADDRESS + 2048
    totalHeadersSize = 2 * MAX_LENGTH  # noqa: N815

    _shortened = b""

    def connectionMade(self) -> None:  # noqa: N802
        self.requestFactory = BoundedRequest
        super().connectionMade()  # type: ignore[no-untyped-call]

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        while data:
            super().dataReceived(data)  # type: ignore[no-untyped-call]
            data, self._shortened = self._shortened, b""

    def lineLengthExceeded(self, line: bytes) -> None:  # noqa: N802
        if self.requests:  # a header, then
            self.write(b"HTTP/1.1 400 Bad Request\r\n\r\n")  # type: ignore[no-untyped-call]
            self.loseConnection()  # type: ignore[no-untyped-call]
            return
        start, end, rest = line.partition(self.delimiter)
        self._shortened = (
            start[: LONGEST_ADDRESS + 1024] + start[-len(" HTTP/1.1\r") :] + end + rest
        )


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
        if self._refused:
            return self.transport.loseConnection()
        return super().process()

    def _refuse_beyond_limit(self, size: int) -> None:
        if self._refused or size <= settings.PIG_MAX_REQUEST_BYTES:
            return
        self._refused = True
        logger.info("Refused a request body beyond PIG_MAX_REQUEST_BYTES.")
        self.requestHeaders.removeHeader(b"Expect")
        with translation.override(self._language()):
            body = too_large_message().encode()
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
            b"Content-Type: text/plain; charset=utf-8\r\n"
            b"Content-Length: %d\r\n\r\n%s" % (len(body), body)
        )
        # Closing at once would reset the connection before the sender had read our answer.
        asyncio.get_running_loop().call_later(_LINGER_SECONDS, self.transport.abortConnection)

    def _language(self) -> str:
        request = HttpRequest()
        for name, value in self.received_cookies.items():
            request.COOKIES[name.decode("latin-1")] = value.decode("latin-1")
        accepted = self.getHeader(b"Accept-Language") or b""
        request.META["HTTP_ACCEPT_LANGUAGE"] = accepted.decode("latin-1")
        return language_of(request)


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Daphne would queue any number of messages, in either direction."""

    def onOpen(self) -> None:  # noqa: N802
        super().onOpen()
        # As its own producer, the connection stops reading from a peer that has stopped reading
        # from us. That peer's pongs then go unheard, and the ping's timeout drops it.
        self.transport.unregisterProducer()
        self.transport.registerProducer(self.transport, streaming=True)

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        # Autobahn checks each frame, but a message can come in many.
        too_large = len(payload) > settings.PIG_MAX_MESSAGE_BYTES
        if too_large or self.application_queue.qsize() >= _LONGEST_BACKLOG:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload, is_binary)
