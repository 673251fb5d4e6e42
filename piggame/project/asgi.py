import os
from typing import Any

from channels.routing import ProtocolTypeRouter
from django import setup

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "piggame.project.settings")
setup(set_prefix=False)

from piggame.project import catalogues  # noqa: E402
from piggame.project.serving import assets  # noqa: E402
from piggame.project.serving.handler import PooledHandler  # noqa: E402
from piggame.project.sockets import sockets  # noqa: E402
from rooms.live.broadcast import BROADCASTER  # noqa: E402

catalogues.compile_if_changed()
_pages = assets.serve_in_front_of(PooledHandler())


async def pages(scope: Any, receive: Any, send: Any) -> None:
    BROADCASTER.use_running_loop()
    await _pages(scope, receive, send)


application = ProtocolTypeRouter({"http": pages, "websocket": sockets})
