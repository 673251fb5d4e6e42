"""One page's socket to a room of either kind."""

from collections import Counter
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import timezone, translation

from piggame.actions import gate, writer
from piggame.actions.batch import Batch, Need
from piggame.web import limits
from piggame.web.refusals import DatabaseDown, Refusal, TooMany
from rooms.core import codes, lookup, presence
from rooms.core.kind import RoomKind
from rooms.core.live import broadcast, handshake, messages
from rooms.core.live.audience import AUDIENCES, Audience, watched_room
from rooms.core.live.pulse import PULSE
from rooms.core.state import RoomState

_open_sockets: Counter[str] = Counter()  # by browser


class RoomConsumer(AsyncWebsocketConsumer):
    browser: str
    language: str
    _audience: Audience[Any] | None = None
    # Only while it opens. A room's first socket hands it to the audience, and the others close it.
    _subscription: broadcast.Subscription | None = None
    _edition = -1  # of the audience, as last sent

    def __init__(self, kind: RoomKind[Any]) -> None:
        super().__init__()
        self.kind = kind

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await self._serve(scope, receive, send)
        finally:  # also when the server cancels it, and there is no disconnect
            await self._leave_audience()

    async def _serve(self, scope: Any, receive: Any, send: Any) -> None:
        """For each message Channels would start a task, and hop to a thread to close connections.

        Kept for speed alone: `make bench ARGS=shortcuts` measures the gain.
        """
        self.scope, self.base_send = scope, send
        with suppress(StopConsumer):
            while True:
                message = await receive()
                await getattr(self, get_handler_name(message))(message)

    async def send(self, *args: Any, **kwargs: Any) -> None:
        with suppress(Disconnected):  # the page has begun to close its socket
            await super().send(*args, **kwargs)

    async def connect(self) -> None:
        caller = handshake.caller_of(self.scope)
        code = codes.read_code(self.scope["url_route"]["kwargs"]["code"])
        if caller is None or code is None:
            await self.close()
            return
        self.browser, self.language = caller.browser, caller.language
        translation.activate(self.language)
        # Before the room is read, so that no later change can be missed.
        self._subscription = await broadcast.Subscription.open(code)
        await self.accept()
        try:
            entered = await self._enter(code, caller.address)
            await self._join_audience(entered.state)
        except DatabaseDown:
            await self.close(messages.RECONNECT)
        except Refusal as refusal:
            await self.close_for_good(refusal)
        else:
            await broadcast.publish(self.kind, entered)
            await self.catch_up()

    async def disconnect(self, code: int) -> None:
        audience = self._audience
        await self._leave_audience()
        if audience and self.browser not in audience.browsers:
            with suppress(DatabaseDown):
                await writer.awrite(lambda _: presence.let_go(audience.room.code, self.browser))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        audience, count = self._audience, ""
        if audience is None:
            return
        try:
            message = messages.read(text_data)
            if isinstance(message, messages.Ping):
                await self.send(messages.answer(stage=await self._ping(audience, message)))
                return
            count = message.fields.get("count", "")
            outcome = await gate.aact(
                self.kind.subject(audience.room), self.browser, message.fields
            )
        except Refusal as refusal:
            await self.send(messages.answer(count, refusal))
            return
        audience.take(outcome.state)
        await broadcast.publish(self.kind, outcome)
        await self.send(messages.answer(count, outcome.refusal, self._unsent_stage(audience)))

    async def catch_up(self) -> None:
        if self._audience and (stage := self._unsent_stage(self._audience)):
            await self.send(stage)

    async def close_for_good(self, reason: Refusal) -> None:
        with translation.override(self.language):
            await self.send(messages.answer(refusal=reason))
        await self.close(messages.REFUSED)

    async def _ping(self, audience: Audience[Any], ping: messages.Ping) -> str:
        limits.ACTIONS.spend(self.browser)
        if ping.revision > audience.room.revision:
            await audience.reload()
        if ping.revision != audience.room.revision:
            self._edition = -1
        return self._unsent_stage(audience)

    def _unsent_stage(self, audience: Audience[Any]) -> str:
        if self._edition == audience.edition:
            return ""
        self._edition = audience.edition
        return audience.stage_for(self)

    async def _enter(self, code: str, address: str) -> gate.Outcome[Any]:
        kind, browser = self.kind, self.browser

        def enter(batch: Batch) -> gate.Outcome[Any]:
            room = lookup.found(batch.get(kind.store, code), browser, address, kind.missing)
            if refusal := room.why_not_watch(browser):
                raise refusal
            seen = presence.seeing(room, browser, timezone.now(), has_script=True)
            return gate.Outcome(batch.put(kind.store, code, seen), replaced=room)

        return await writer.awrite(enter, Need(kind.store, code, watched_room(kind, code)))

    async def _join_audience(self, room: RoomState) -> None:
        if _open_sockets[self.browser] >= settings.PIG_MAX_SOCKETS:
            raise TooMany(messages.SocketCause.TOO_MANY_SOCKETS)
        if room.code not in AUDIENCES:
            assert self._subscription
            AUDIENCES[room.code] = Audience(self.kind, room, self._subscription)
            self._subscription = None
        self._audience = audience = AUDIENCES[room.code]
        audience.take(room)
        audience.room = audience.room.with_lease(self.browser, room.leases[self.browser])
        audience.viewers.append(self)
        _open_sockets[self.browser] += 1
        PULSE.start()
        await self._unsubscribe()

    async def _unsubscribe(self) -> None:
        own, self._subscription = self._subscription, None
        if own:
            await own.close()

    async def _leave_audience(self) -> None:
        await self._unsubscribe()
        audience, self._audience = self._audience, None
        if audience is None:
            return
        _open_sockets[self.browser] -= 1
        if not _open_sockets[self.browser]:
            del _open_sockets[self.browser]
        audience.viewers.remove(self)
        if not audience.viewers:
            await audience.disband()
        if not AUDIENCES:
            PULSE.stop()
