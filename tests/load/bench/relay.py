"""Our ceiling: Channels consumers on Daphne, with no game, database, template or channel layer."""

from collections import defaultdict
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

_BOARD = "x" * 2800  # about as long as a rendered one
_rooms: dict[str, list["Relay"]] = defaultdict(list)


class Relay(AsyncWebsocketConsumer):
    async def dispatch(self, message: Any) -> None:
        # As in our consumer: without Channels' hop to a thread that closes database connections.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        _rooms[self.scope["path"]].append(self)
        await self.accept()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        for each in _rooms[self.scope["path"]]:
            await each.send(_BOARD)


async def application(scope: Any, receive: Any, send: Any) -> None:
    if not settings.configured:
        settings.configure()
    await Relay()(scope, receive, send)
