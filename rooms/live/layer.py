"""The channel layer of a single process."""

import asyncio
import secrets
from collections import deque
from typing import Any

from channels.layers import BaseChannelLayer

Message = dict[str, Any]


class ProcessChannelLayer(BaseChannelLayer):
    """Stands in for InMemoryChannelLayer, which scans every channel on each send and receive.

    Nothing here expires or fills up: the listener never waits on a socket, and it leaves a room's
    group when the room's last socket closes.
    """

    extensions = ["groups", "flush"]

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._inboxes: dict[str, deque[Message]] = {}
        self._readers: dict[str, asyncio.Future[None]] = {}
        self._groups: dict[str, set[str]] = {}

    async def new_channel(self, prefix: str = "specific") -> str:
        return f"{prefix}.{secrets.token_hex(8)}"

    async def send(self, channel: str, message: Message) -> None:
        self._inboxes.setdefault(channel, deque()).append(message)
        reader = self._readers.pop(channel, None)
        if reader and not reader.done():
            reader.set_result(None)

    async def receive(self, channel: str) -> Message:
        if channel not in self._inboxes:
            self._readers[channel] = asyncio.get_running_loop().create_future()
            try:
                await self._readers[channel]
            finally:
                self._readers.pop(channel, None)
        inbox = self._inboxes[channel]
        if len(inbox) == 1:
            del self._inboxes[channel]
        return inbox.popleft()

    async def group_add(self, group: str, channel: str) -> None:
        self._groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        self._groups.get(group, set()).discard(channel)
        if not self._groups.get(group):
            self._groups.pop(group, None)

    async def group_send(self, group: str, message: Message) -> None:
        for channel in self._groups.get(group, ()):
            await self.send(channel, message)

    async def flush(self) -> None:
        self._inboxes.clear()
        self._groups.clear()
