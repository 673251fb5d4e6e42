from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import path, re_path

from rooms.live.consumer import RoomConsumer


class NoSuchSocket(AsyncWebsocketConsumer):
    channel_layer_alias = ""

    async def connect(self) -> None:
        await self.close()


_routes: list[Any] = [
    path("r/<code>/socket/", RoomConsumer.as_asgi()),
    re_path("", NoSuchSocket.as_asgi()),
]
sockets = URLRouter(_routes)
