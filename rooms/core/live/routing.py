from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import path, re_path

from rooms.core.kind import RoomKind
from rooms.core.live.consumer import RoomConsumer


class NoSuchSocket(AsyncWebsocketConsumer):
    channel_layer_alias = ""

    async def connect(self) -> None:
        await self.close()


def sockets_for(**kinds: RoomKind[Any]) -> URLRouter:
    """Routes /<letter>/<code>/socket/ to the kind of room that is given for that letter."""
    consumer: Any = RoomConsumer  # Django's stubs take every route's handler for a view
    nothing: Any = NoSuchSocket.as_asgi()
    routes: list[Any] = [
        path(f"{letter}/<code>/socket/", consumer.as_asgi(kind=kind))
        for letter, kind in kinds.items()
    ]
    return URLRouter([*routes, re_path("", nothing)])
