import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "piggame.project.settings")
_site = get_asgi_application()

from piggame.project import catalogues  # noqa: E402
from piggame.project.serving import assets  # noqa: E402
from piggame.project.serving.admission import Admission  # noqa: E402
from piggame.project.sockets import sockets  # noqa: E402
from piggame.web import uptime  # noqa: E402

uptime.start_afresh()
catalogues.compile_if_changed()
_pages = assets.serve_in_front_of(Admission(_site))
application = ProtocolTypeRouter({"http": _pages, "websocket": sockets})
