import os
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "piggame.project.settings")
_site = get_asgi_application()

from piggame.project import catalogues  # noqa: E402
from piggame.project.serving import assets  # noqa: E402
from piggame.project.serving.admission import Admission  # noqa: E402
from piggame.project.sockets import sockets  # noqa: E402
from rooms.live.broadcast import BROADCASTER  # noqa: E402

catalogues.compile_if_changed()
_pages = assets.serve_in_front_of(Admission(_site))


async def pages(scope: Any, receive: Any, send: Any) -> None:
    BROADCASTER.use_running_loop()
    await _pages(scope, receive, send)


application = ProtocolTypeRouter({"http": pages, "websocket": sockets})
