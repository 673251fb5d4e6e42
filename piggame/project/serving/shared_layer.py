"""The channel layer of workers that share a Redis. Sockets go on working while that is down.

With channels_redis alone a socket could then not open, and a subscription that failed would be
lost or left behind. So each worker keeps its own groups, and links them to the others' through it.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from channels.exceptions import ChannelFull
from channels_redis.pubsub import RedisPubSubChannelLayer

from piggame.project.serving.channel_layer import LocalChannelLayer, Message

logger = logging.getLogger(__name__)

T = TypeVar("T")

_ANSWER_SECONDS = 3
_RETRY_SECONDS = 0.5
_JOINING_SECONDS = 0.5
_LONGEST_BACKLOG = 10_000


class SharedChannelLayer(LocalChannelLayer):
    """What is sent while Redis is down reaches only this worker's channels."""

    def __init__(self, hosts: list[str], prefix: str) -> None:
        super().__init__()
        self._redis = RedisPubSubChannelLayer(hosts=hosts, prefix=prefix)
        self._worker = secrets.token_hex(8)  # also the group by which it is sent to
        self._link: asyncio.Task[None] | None = None
        self._inbox = ""  # its one channel in Redis, while the link is up
        self._errands: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue()

    async def new_channel(self, prefix: str = "specific.") -> str:
        self._keep_linked()
        return f"{prefix}{self._worker}!{secrets.token_hex(8)}"

    async def send(self, channel: str, message: Message) -> None:
        """Always through Redis, so that the health check can tell whether that works."""
        self.require_valid_channel_name(channel)
        worker = channel.partition("!")[0].rpartition(".")[2]
        self._publish(worker, {"channel": channel, "message": message})

    async def group_send(self, group: str, message: Message) -> None:
        await super().group_send(group, message)
        self._publish(group, {"group": group, "message": message, "from": self._worker})

    async def group_add(self, group: str, channel: str) -> None:
        """Waits a moment for the subscription, so that the next message is not missed."""

        async def subscribe() -> None:
            await self._redis.group_add(group, self._inbox)
            subscribed.set()

        await super().group_add(group, channel)
        subscribed = asyncio.Event()
        if self._inbox:
            self._errands.put_nowait(subscribe)
            with suppress(TimeoutError):
                async with asyncio.timeout(_JOINING_SECONDS):
                    await subscribed.wait()

    def _leave(self, group: str, channel: str) -> None:
        super()._leave(group, channel)
        if self._inbox and group not in self.groups:
            self._errands.put_nowait(partial(self._redis.group_discard, group, self._inbox))

    def _publish(self, group: str, parcel: dict[str, Any]) -> None:
        self._keep_linked()
        if self._errands.qsize() < _LONGEST_BACKLOG:
            self._errands.put_nowait(partial(self._redis.group_send, group, parcel))

    def _keep_linked(self) -> None:
        if self._link is None or self._link.done():
            self._errands = asyncio.Queue()
            self._link = asyncio.create_task(self._relink_for_ever())

    async def _relink_for_ever(self) -> None:
        while True:
            try:
                await self._stay_linked()
            except* Exception as failures:
                logger.warning("Redis cannot be reached: %r", failures.exceptions[0])
            await asyncio.sleep(_RETRY_SECONDS)
            self._errands = asyncio.Queue()

    async def _stay_linked(self) -> None:
        """Begins afresh, since nobody knows which subscriptions a failure has left."""
        await _promptly(self._redis.flush())
        inbox: str = await _promptly(self._redis.new_channel())
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._take_in(inbox))
            self._inbox = inbox
            try:
                for group in self._worker, *self.groups:
                    await _promptly(self._redis.group_add(group, inbox))
                while True:
                    errand = await self._errands.get()
                    await _promptly(errand())
            finally:
                self._inbox = ""
                # First, or the inbox would try to unsubscribe as it closes.
                with suppress(Exception):
                    await _promptly(self._redis.flush())

    async def _take_in(self, inbox: str) -> None:
        while parcel := await self._redis.receive(inbox):
            if "group" not in parcel:
                with suppress(ChannelFull):
                    await super().send(parcel["channel"], parcel["message"])
            elif parcel["from"] != self._worker:
                await super().group_send(parcel["group"], parcel["message"])


async def _promptly(request: Awaitable[T]) -> T:
    async with asyncio.timeout(_ANSWER_SECONDS):
        answer = await request
    if (task := asyncio.current_task()) and task.cancelling():
        raise asyncio.CancelledError  # which Redis's client can swallow
    return answer
