"""Tells a room's sockets of a change that is already stored.

The message carries the whole room, so that no viewer has to query anything.
"""

import asyncio
import logging
from typing import Any

import msgspec
from asgiref.sync import async_to_sync
from channels.layers import BaseChannelLayer, get_channel_layer
from django.dispatch import receiver

from rooms import signals
from rooms.state import RoomState

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 1
_decoder = msgspec.msgpack.Decoder(RoomState)


def layer() -> BaseChannelLayer:
    configured = get_channel_layer()
    assert configured is not None
    return configured


def group_of(code: str) -> str:
    return f"room.{code}"


async def publish(room: RoomState) -> None:
    """Never fails: the pulse brings a change that was not broadcast to every socket anyway."""
    message = {"type": "room.changed", "room": msgspec.msgpack.encode(room)}
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await layer().group_send(group_of(room.code), message)
    except Exception as error:
        logger.warning("A broadcast failed: %r", error)


@receiver(signals.committed, sender=RoomState)
def publish_from_thread(snapshot: RoomState, **_: object) -> None:
    async_to_sync(publish)(snapshot)


def unpack(message: dict[str, Any]) -> RoomState:
    return _decoder.decode(message["room"])
