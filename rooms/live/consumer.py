"""One page's socket to a room of either kind."""

import math
import time
from collections import Counter
from contextlib import suppress
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import translation

from piggame.web import limits
from piggame.web.refusals import DatabaseDown, Refusal, TooMany
from rooms import codes
from rooms.live import database, handshake, messages
from rooms.live.audience import AUDIENCES, Audience
from rooms.live.broadcast import BROADCASTER
from rooms.live.kind import Kind, Snapshot
from rooms.live.listener import LISTENER
from rooms.live.pulse import PULSE
from rooms.services import presence

# A press held up for longer than this was made on a dead connection, and must not be played now.
LATE_SECONDS = 4

_open_sockets: Counter[str] = Counter()  # by browser


class RoomConsumer(AsyncWebsocketConsumer):
    browser: str
    language: str
    base_send: Any
    _code = ""
    _audience: Audience[Any] | None = None
    _least_delay = math.inf

    def __init__(self, kind: Kind[Any]) -> None:
        super().__init__()
        self.kind = kind

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop would also read a channel, which LISTENER does for us, and would hop
        # to a thread before each message to close old connections, which `database` looks after.
        self.scope, self.base_send = scope, send
        try:
            with suppress(StopConsumer):
                while message := await receive():
                    await getattr(self, get_handler_name(message))(message)
        finally:
            self._leave_audience()
            await LISTENER.leave(self._code)

    async def connect(self) -> None:
        caller = handshake.caller_of(self.scope)
        code = codes.read_code(self.scope["url_route"]["kwargs"]["code"])
        if caller is None or code is None:
            await self.close()
            return
        self.browser, self.language, self._code = caller.browser, caller.language, code
        BROADCASTER.use_running_loop()
        await LISTENER.join(code)
        await self.accept()
        try:
            await self._join_audience(await database.run(self.kind.enter, code, caller))
        except DatabaseDown:
            await self.close(messages.RECONNECT)
        except Refusal as refusal:
            await self.close_for_good(refusal)

    async def disconnect(self, code: int) -> None:
        audience = self._audience
        self._leave_audience()
        if audience and self.browser not in audience.browsers:
            with suppress(DatabaseDown):
                await database.run(presence.let_go, self._code, self.browser)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        audience, message = self._audience, None
        if audience is None:
            return
        try:
            message = messages.read(text_data)
            limits.ACTIONS.spend(self.browser)
            if self._is_late(message.sent):
                await self.close(messages.RECONNECT)
            elif isinstance(message, messages.Move):
                room = await database.run(self.kind.press, audience.snapshot, self.browser, message)
                if not await BROADCASTER.publish(room):
                    await audience.show_to([self])
            elif message.revision < audience.snapshot.revision:
                await audience.show_to([self])
            else:
                await self.send(messages.PONG)
        except Refusal as refusal:
            await self._tell(refusal, message)

    async def show(self, stage: str) -> None:
        await self.base_send({"type": "websocket.send", "text": stage})

    async def close_for_good(self, reason: Refusal) -> None:
        await self._tell(reason)
        await self.close(messages.REFUSED)

    async def _tell(
        self, refusal: Refusal, answers: messages.Ping | messages.Move | None = None
    ) -> None:
        translation.activate(self.language)
        await self.send(messages.notice(refusal, answers))

    async def _join_audience(self, room: Snapshot) -> None:
        if _open_sockets[self.browser] >= settings.PIG_MAX_SOCKETS:
            raise TooMany(messages.SocketCause.TOO_MANY_SOCKETS)
        is_first = room.code not in AUDIENCES
        if is_first:
            AUDIENCES[room.code] = Audience(self.kind, room)
        self._audience = audience = AUDIENCES[room.code]
        audience.viewers.append(self)
        _open_sockets[self.browser] += 1
        PULSE.start()
        # Until now nobody here took in this room's broadcasts, and one may have followed our read.
        if is_first and await database.run(presence.revision_of, room.code) > room.revision:
            room = await database.run(self.kind.load, room.code)
        if not await audience.hear(room):
            await audience.show_to([self])

    def _leave_audience(self) -> None:
        audience, self._audience = self._audience, None
        if audience is None:
            return
        audience.viewers.remove(self)
        if not audience.viewers:
            del AUDIENCES[audience.snapshot.code]
        if not AUDIENCES:
            PULSE.stop()
        _open_sockets[self.browser] -= 1
        if not _open_sockets[self.browser]:
            del _open_sockets[self.browser]

    def _is_late(self, sent: float | None) -> bool:
        """The two clocks need not agree: a message is measured against the quickest so far."""
        if sent is None:
            return False
        delay = time.monotonic() - sent / 1000
        self._least_delay = min(self._least_delay, delay)
        return delay - self._least_delay > LATE_SECONDS
