"""Hears other workers' broadcasts for all of this process's sockets, on one channel.

A channel for each socket, as Channels would have it, costs each a subscription, two tasks and its
own copy of every message, and no socket could open while Redis was down.
"""

import asyncio
import logging
import secrets
from collections import Counter

from django.conf import settings

from rooms.live import broadcast

logger = logging.getLogger(__name__)


class Listener:
    def __init__(self) -> None:
        self._channel = f"listener.{secrets.token_hex(8)}"
        self._sockets: Counter[str] = Counter()  # by code
        self._unsettled: set[str] = set()  # rooms whose group we have yet to join or to leave
        self._task: asyncio.Task[None] | None = None
        self._catching_up: asyncio.Task[None] | None = None

    async def join(self, code: str) -> None:
        if not settings.REDIS_URL:
            return
        self._sockets[code] += 1
        self._task = self._task or asyncio.create_task(self._listen())
        await asyncio.sleep(0)  # the Redis layer only knows a channel that is being read
        await self._settle(code)

    async def leave(self, code: str) -> None:
        if code not in self._sockets:
            return
        self._sockets[code] -= 1
        if not self._sockets[code]:
            del self._sockets[code]
            await self._settle(code)
        self._stop_if_idle()

    def _stop_if_idle(self) -> None:
        if self._task and not (self._sockets or self._unsettled):
            self._task.cancel()
            self._task = None

    async def _catch_up(self) -> None:
        """Joins and leaves the groups that it could not while the layer was down or slow."""
        while self._unsettled:
            await asyncio.sleep(broadcast.PATIENCE_SECONDS)
            for code in list(self._unsettled):
                if not await self._settle(code):
                    break
        self._stop_if_idle()

    async def _settle(self, code: str) -> bool:
        """Never fails: until we are in a room's group, the pulse keeps its sockets current."""
        layer, group = broadcast.layer(), broadcast.group_of(code)
        self._unsettled.add(code)
        try:
            async with asyncio.timeout(broadcast.PATIENCE_SECONDS):
                # Even to leave: after one failure, the Redis layer thinks that we already have.
                await layer.group_add(group, self._channel)
                if code not in self._sockets:
                    await layer.group_discard(group, self._channel)
        except Exception as error:
            logger.warning("Could not join or leave a room's group: %r", error)
            if self._catching_up is None or self._catching_up.done():
                self._catching_up = asyncio.create_task(self._catch_up())
            return False
        self._unsettled.discard(code)
        return True

    async def _listen(self) -> None:
        while True:
            try:
                await broadcast.hear_another_worker(await broadcast.layer().receive(self._channel))
            except Exception as error:
                logger.warning("Could not hear a broadcast: %r", error)
                await asyncio.sleep(broadcast.PATIENCE_SECONDS)


LISTENER = Listener()
