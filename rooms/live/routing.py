from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import path, re_path

from rooms.live.consumer import RoomConsumer


class NoSuchSocket(AsyncWebsocketConsumer):
    channel_layer_alias = ""

    async def connect(self) -> None:
        await self.close()


# Django's stubs take every route's handler for a view.
_room: Any = RoomConsumer.as_asgi()
_nothing: Any = NoSuchSocket.as_asgi()
_routes: list[Any] = [path("r/<code>/socket/", _room), re_path("", _nothing)]
sockets = URLRouter(_routes)
