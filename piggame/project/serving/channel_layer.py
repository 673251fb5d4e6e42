"""The channel layer of a site that is one process.

Channels' InMemoryChannelLayer looks through every channel and group for each message, so idle
rooms would slow busy ones. Here a message costs the same however many others there are.
"""

import asyncio
import secrets
import time
from dataclasses import dataclass, field
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import BaseChannelLayer

Message = dict[str, Any]


@dataclass(slots=True)
class _Channel:
    used_at: float = field(default_factory=time.monotonic)  # when it was made, or last read
    messages: list[Message] = field(default_factory=list)
    readers: list[asyncio.Future[None]] = field(default_factory=list)
    groups: set[str] = field(default_factory=set)
    expiry: asyncio.TimerHandle | None = None


class LocalChannelLayer(BaseChannelLayer):
    """For use on one event loop, which `async_to_sync` finds from a view.

    A channel that nobody has read for `expiry` seconds loses its messages and its groups.
    """

    extensions = ["groups", "flush"]

    def __init__(self, expiry: int = 60, capacity: int = 100) -> None:
        super().__init__(expiry=expiry, capacity=capacity)
        self.channels: dict[str, _Channel] = {}
        self.groups: dict[str, set[str]] = {}

    async def new_channel(self, prefix: str = "specific.") -> str:
        return f"{prefix}local!{secrets.token_hex(8)}"

    async def send(self, channel: str, message: Message) -> None:
        self.require_valid_channel_name(channel)
        if len(self._open(channel).messages) >= self.capacity:
            raise ChannelFull(channel)
        self._deliver(channel, message)
        self._tidy(channel)

    async def receive(self, channel: str) -> Message:
        self.require_valid_channel_name(channel)
        opened = self._open(channel)
        try:
            while not opened.messages:
                arrival = asyncio.get_running_loop().create_future()
                opened.readers.append(arrival)
                try:
                    await arrival
                finally:
                    opened.readers.remove(arrival)
            return opened.messages.pop(0)
        finally:
            opened.used_at = time.monotonic()
            self._tidy(channel)

    async def group_add(self, group: str, channel: str) -> None:
        self.require_valid_group_name(group)
        self.require_valid_channel_name(channel)
        self.groups.setdefault(group, set()).add(channel)
        self._open(channel).groups.add(group)
        self._tidy(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        if channel in self.groups.get(group, ()):
            self._leave(group, channel)
            self._tidy(channel)

    async def group_send(self, group: str, message: Message) -> None:
        """A full channel loses its oldest message, so a slow reader still ends on the newest."""
        self.require_valid_group_name(group)
        for channel in self.groups.get(group, ()):
            self._deliver(channel, message)

    async def flush(self) -> None:
        for channel in list(self.channels):
            self._empty(channel)

    def _open(self, channel: str) -> _Channel:
        if channel not in self.channels:
            self.channels[channel] = _Channel()
        return self.channels[channel]

    def _deliver(self, channel: str, message: Message) -> None:
        opened = self.channels[channel]
        opened.messages.append(dict(message))
        del opened.messages[: -self.capacity]
        for reader in opened.readers:
            if not reader.done():
                reader.set_result(None)

    def _leave(self, group: str, channel: str) -> None:
        self.channels[channel].groups.remove(group)
        self.groups[group].remove(channel)
        if not self.groups[group]:
            del self.groups[group]

    def _tidy(self, channel: str) -> None:
        """Forgets a channel that holds nothing, and sets one that has no reader to expire."""
        opened = self.channels[channel]
        if opened.readers:
            return
        if not (opened.messages or opened.groups):
            del self.channels[channel]
            if opened.expiry:
                opened.expiry.cancel()
        elif not opened.expiry:
            left = opened.used_at + self.expiry - time.monotonic()
            opened.expiry = asyncio.get_running_loop().call_later(left, self._expire, channel)

    def _expire(self, channel: str) -> None:
        opened = self.channels[channel]
        opened.expiry = None
        if opened.readers or time.monotonic() < opened.used_at + self.expiry:
            self._tidy(channel)
        else:
            self._empty(channel)

    def _empty(self, channel: str) -> None:
        opened = self.channels[channel]
        opened.messages.clear()
        for group in list(opened.groups):
            self._leave(group, channel)
        self._tidy(channel)
