"""Tells a room's sockets of a change that is already stored.

The message carries the whole room, so that no viewer has to query anything.
"""

import asyncio
import logging
from functools import lru_cache

import msgspec
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

from rooms.state import RoomState

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 1
_decoder = msgspec.msgpack.Decoder(RoomState)


def group_of(code: str) -> str:
    return f"room.{code}"


async def publish(room: RoomState) -> None:
    """Never fails: the pulse brings a change that was not broadcast to every socket anyway."""
    layer = get_channel_layer()
    assert layer is not None
    message = {"type": "room.changed", "room": msgspec.msgpack.encode(room)}
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await layer.group_send(group_of(room.code), message)
    except Exception as error:
        logger.warning("A broadcast failed: %r", error)


def publish_from_thread(room: RoomState) -> None:
    async_to_sync(publish)(room)


@lru_cache(maxsize=64)
def unpack(packed: bytes) -> RoomState:
    """Cached, so that a room's sockets in one process share one copy."""
    return _decoder.decode(packed)
