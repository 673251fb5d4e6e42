"""One page's socket to a room."""

import math
import time
from contextlib import suppress
from typing import Any

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.template.loader import render_to_string
from django.utils import timezone

from piggame.display.refusals import explain
from piggame.game.state import Moment
from piggame.web import limits
from piggame.web.refusals import DatabaseDown, Refusal, Stale, TooMany
from rooms import codes, store
from rooms.display.outlook import Outlook
from rooms.display.screen import Screen
from rooms.live import broadcast, database, handshake, messages
from rooms.live.listener import LISTENER
from rooms.live.pulse import PULSE
from rooms.services import lookup, play, presence
from rooms.state import RoomState

# A press held up for longer than this was made on a dead connection, and must not be played now.
LATE_SECONDS = 4


class RoomConsumer(AsyncWebsocketConsumer):
    browser: str
    room: RoomState
    _code = ""
    _is_live = False
    _heard_early: RoomState | None = None
    _shown: tuple[int, Outlook] | None = None
    _least_delay = math.inf

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop would also read a channel, which LISTENER does for us, and would hop
        # to a thread before each message to close old connections, which `database` looks after.
        self.scope, self.base_send = scope, send
        try:
            with suppress(StopConsumer):
                while message := await receive():
                    await getattr(self, get_handler_name(message))(message)
        finally:
            await self._leave()

    async def connect(self) -> None:
        caller = handshake.caller_of(self.scope)
        code = codes.read_code(self.scope["url_route"]["kwargs"]["code"])
        if caller is None or code is None:
            await self.close()
            return
        self.browser = caller.browser
        # Join the group before reading the room, so that no change falls between the two.
        self._code = code
        await LISTENER.join(code, self)
        await self.accept()
        try:
            self.room = await database.run(_enter, code, caller)
            if PULSE.sockets_of(self.browser) >= settings.PIG_MAX_SOCKETS:
                raise TooMany("This browser has too many rooms open. Close a tab, then reload.")
        except DatabaseDown:
            await self.close(messages.RECONNECT)
        except Refusal as refusal:
            await self.close_for_good(refusal)
        else:
            PULSE.add(self)
            self._is_live = True
            if self._heard_early and self._heard_early.revision > self.room.revision:
                self.room = self._heard_early
            await self._send_snapshot()

    async def disconnect(self, code: int) -> None:
        if self._is_live:
            await self._leave()
            with suppress(DatabaseDown):
                await database.run(presence.let_go, self.room.code, self.browser)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._is_live:
            return
        try:
            limits.ACTIONS.spend(self.browser)
            message = messages.read(text_data)
            if self._is_late(message.sent):
                await self.close(messages.RECONNECT)
            elif isinstance(message, messages.Move):
                await self._move(message)
            elif message.revision < self.room.revision:
                await self._send_snapshot()
            else:
                await self.send(messages.PONG)
        except Refusal as refusal:
            await self.send(messages.notice(explain(refusal)))

    async def hear(self, room: RoomState) -> None:
        if not self._is_live:
            if not self._heard_early or room.revision > self._heard_early.revision:
                self._heard_early = room
        elif room.revision > self.room.revision:
            self.room = room
            await self._send_snapshot()

    async def show(self, room: RoomState, outlook: Outlook) -> None:
        """Takes a room that is no older than ours, and sends it if it looks any different."""
        if room.revision >= self.room.revision:
            self.room = room
            if self._shown != (room.revision, outlook):
                await self._send_snapshot()

    async def close_for_good(self, reason: Refusal) -> None:
        await self.send(messages.notice(explain(reason)))
        await self.close(messages.REFUSED)

    async def _move(self, move: messages.Move) -> None:
        moment = Moment(move.game, move.at)
        try:
            room = await database.run(play.move, self.room, self.browser, move.do, moment)
        except Stale:
            stored = await database.run(store.load, self.room.code)
            self.room = stored if stored.revision >= self.room.revision else self.room
            await self._send_snapshot()
        else:
            try:
                await self.hear(room)  # first, so that a slow layer does not keep the mover waiting
            finally:
                await broadcast.publish(room)

    async def _send_snapshot(self) -> None:
        screen = Screen(self.room, self.browser, timezone.now())
        self._shown = (self.room.revision, screen.outlook)
        await self.send(render_to_string("rooms/stage.html", {"screen": screen}))

    def _is_late(self, sent: float | None) -> bool:
        """The two clocks need not agree: a message is measured against the quickest so far."""
        if sent is None:
            return False
        delay = time.time() - sent / 1000
        self._least_delay = min(self._least_delay, delay)
        return delay - self._least_delay > LATE_SECONDS

    async def _leave(self) -> None:
        if self._is_live:
            self._is_live = False
            PULSE.remove(self)
        if code := self._code:
            self._code = ""
            await LISTENER.leave(code, self)


def _enter(code: str, caller: handshake.Caller) -> RoomState:
    room = lookup.find_room(code, caller.browser, caller.address)
    return presence.see(room, caller.browser, has_script=True)
