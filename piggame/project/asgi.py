import os

from channels.routing import ProtocolTypeRouter
from django import setup
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "piggame.project.settings")
setup(set_prefix=False)

from piggame.project import assets  # noqa: E402
from piggame.project.handler import PooledHandler  # noqa: E402
from rooms.live.routing import sockets  # noqa: E402

if not settings.DEBUG:
    assets.collect_if_changed()

application = ProtocolTypeRouter({"http": PooledHandler(), "websocket": sockets})
