"""Tells a room's Channels group of a change that is already on disk.

A broadcast is the whole room, so that no viewer has to query anything. One that is lost does no
lasting harm: the pulse brings every change to every socket anyway.
"""

import asyncio
import logging
from typing import Any, NamedTuple, Self

import msgspec
from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers

from piggame.actions.gate import Outcome
from rooms.core.kind import RoomKind
from rooms.core.state import R, RoomState

logger = logging.getLogger(__name__)

GATHER_SECONDS = 0.15

_gathered: dict[str, RoomState] = {}  # by code: only the latest of a burst is worth sending
_waiting: set[asyncio.Task[None]] = set()


def group_of(code: str) -> str:
    return f"room.{code}"


class Subscription(NamedTuple):
    """A channel in a room's group. Broadcasts wait in it from when it is opened."""

    group: str
    channel: str

    @classmethod
    async def open(cls, code: str) -> Self:
        layer = channel_layers[DEFAULT_CHANNEL_LAYER]
        opened = cls(group_of(code), await layer.new_channel())
        await layer.group_add(*opened)
        return opened

    async def receive(self) -> dict[str, Any]:
        return await channel_layers[DEFAULT_CHANNEL_LAYER].receive(self.channel)

    async def close(self) -> None:
        await channel_layers[DEFAULT_CHANNEL_LAYER].group_discard(*self)


async def publish(kind: RoomKind[R], outcome: Outcome[R]) -> None:
    """Neither of our channel layers makes its caller wait."""
    before, after = outcome.replaced, outcome.state
    if before is None or before.revision == after.revision:
        return
    if not kind.can_wait(before, after):
        await _send(after, can_wait=False)
    elif after.code in _gathered:
        if after.revision > _gathered[after.code].revision:
            _gathered[after.code] = after
    else:
        _gathered[after.code] = after
        task = asyncio.create_task(_send_gathered(after.code))
        _waiting.add(task)
        task.add_done_callback(_waiting.discard)


async def _send_gathered(code: str) -> None:
    try:
        await asyncio.sleep(GATHER_SECONDS)
    finally:
        room = _gathered.pop(code)
    await _send(room, can_wait=True)


async def _send(room: RoomState, *, can_wait: bool) -> None:
    message = {
        "type": "room.changed",
        "revision": room.revision,
        "snapshot": msgspec.msgpack.encode(room),
        "can_wait": can_wait,
    }
    try:
        await channel_layers[DEFAULT_CHANNEL_LAYER].group_send(group_of(room.code), message)
    except Exception as error:
        logger.warning("A broadcast failed: %r", error)
