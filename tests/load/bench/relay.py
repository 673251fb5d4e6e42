"""Our ceiling: a Channels group on Daphne, with no game, database or template."""

from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

_BOARD = "x" * 2800  # about as long as a rendered one
_LAYERS = {"default": {"BACKEND": "rooms.live.layer.ProcessChannelLayer"}}


class Relay(AsyncWebsocketConsumer):
    async def dispatch(self, message: Any) -> None:
        # As in our consumer: without Channels' hop to a thread that closes database connections.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        self.groups = [self.scope["path"].strip("/")]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.accept()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.channel_layer.group_send(self.groups[0], {"type": "moved", "text": _BOARD})

    async def moved(self, event: dict[str, Any]) -> None:
        await self.send(event["text"])


async def application(scope: Any, receive: Any, send: Any) -> None:
    if not settings.configured:
        settings.configure(CHANNEL_LAYERS=_LAYERS)
    await Relay()(scope, receive, send)
