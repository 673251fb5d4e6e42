"""Tells a room's Channels group of a change that is already on disk.

A broadcast is the whole room, so that no viewer has to query anything.
"""

import asyncio
import logging

import msgspec
from channels.layers import get_channel_layer

from piggame.actions.gate import Outcome
from rooms.core.kind import RoomKind
from rooms.core.state import R, RoomState

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 1
GATHER_SECONDS = 0.15

_outbox: dict[str, RoomState] = {}  # by code: only the latest of each room is worth sending
_sending: set[asyncio.Task[None]] = set()


def group_of(code: str) -> str:
    return f"room.{code}"


async def publish(kind: RoomKind[R], outcome: Outcome[R]) -> None:
    """Returns at once, so that no press waits for the channel layer."""
    before, after = outcome.replaced, outcome.state
    if before is None or before.revision == after.revision:
        return
    waiting, can_wait = _outbox.get(after.code), kind.can_wait(before, after)
    if waiting is None or waiting.revision < after.revision:
        _outbox[after.code] = after
    if waiting is None or not can_wait:
        task = asyncio.create_task(_send(after.code, GATHER_SECONDS if can_wait else 0))
        _sending.add(task)
        task.add_done_callback(_sending.discard)


async def _send(code: str, delay: float) -> None:
    """Never fails: the pulse brings a change that was not broadcast to every socket anyway."""
    try:
        if delay:
            await asyncio.sleep(delay)
    finally:
        room = _outbox.pop(code, None)
    if room is None or (layer := get_channel_layer()) is None:
        return
    snapshot = msgspec.msgpack.encode(room)
    message = {"type": "room.changed", "revision": room.revision, "snapshot": snapshot}
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await layer.group_send(group_of(code), message)
    except Exception as error:
        logger.warning("A broadcast failed: %r", error)
