"""Tells every socket of a change that is already stored.

A broadcast is the whole room, so that no viewer has to query anything. This process's own sockets
get it directly, so that they never wait on Redis. Other workers get it through the channel layer.
"""

import asyncio
import logging
from typing import Any

import msgspec
from channels.layers import BaseChannelLayer, get_channel_layer
from django.conf import settings
from django.dispatch import receiver

from rooms import signals
from rooms.live.audience import AUDIENCES
from rooms.live.kind import Snapshot

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 1


def layer() -> BaseChannelLayer:
    configured = get_channel_layer()
    assert configured is not None
    return configured


def group_of(code: str) -> str:
    return f"room.{code}"


class Broadcaster:
    """Works on the server's one event loop, since the Redis layer connects anew for each loop."""

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._outbox: dict[str, Snapshot] = {}  # only the latest of each room is worth sending
        self._sending: asyncio.Task[None] | None = None

    def use_running_loop(self) -> None:
        self._loop = asyncio.get_running_loop()

    async def publish(self, snapshot: Snapshot) -> bool:
        """Returns whether this process's viewers have all been shown it just now."""
        audience = AUDIENCES.get(snapshot.code)
        if audience and audience.snapshot.revision >= snapshot.revision:
            return False
        if settings.REDIS_URL:
            self._post(snapshot)
        return await audience.hear(snapshot) if audience else False

    def publish_from_thread(self, snapshot: Snapshot) -> None:
        # A command has no loop. The servers' pulses find what it has changed.
        if self._loop and self._loop.is_running():
            asyncio.run_coroutine_threadsafe(self.publish(snapshot), self._loop)

    def _post(self, snapshot: Snapshot) -> None:
        waiting = self._outbox.get(snapshot.code)
        if waiting is None or waiting.revision < snapshot.revision:
            self._outbox[snapshot.code] = snapshot
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send_to_other_workers())

    async def _send_to_other_workers(self) -> None:
        """Never fails: the pulse brings a change that was not broadcast to every socket anyway."""
        while self._outbox:
            snapshot = self._outbox.pop(next(iter(self._outbox)))
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await layer().group_send(group_of(snapshot.code), _packed(snapshot))
            except Exception as error:
                logger.warning("A broadcast failed: %r", error)
                self._outbox.clear()


BROADCASTER = Broadcaster()


@receiver(signals.committed)
def _publish_what_was_committed(snapshot: Snapshot, **_: object) -> None:
    BROADCASTER.publish_from_thread(snapshot)


def _packed(snapshot: Snapshot) -> dict[str, Any]:
    return {
        "type": "room.changed",
        "code": snapshot.code,
        "revision": snapshot.revision,
        "snapshot": msgspec.msgpack.encode(snapshot),
    }


async def hear_another_worker(message: dict[str, Any]) -> None:
    audience = AUDIENCES.get(message["code"])
    if audience and audience.snapshot.revision < message["revision"]:  # and so not our own echo
        kind = audience.kind
        await audience.hear(msgspec.msgpack.decode(message["snapshot"], type=kind.snapshot_type))
