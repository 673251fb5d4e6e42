import os

import django
from channels.routing import ProtocolTypeRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "piggame.project.settings")
django.setup(set_prefix=False)

from piggame.project import catalogues  # noqa: E402
from piggame.project.serving import assets  # noqa: E402
from piggame.project.serving.admission import Admission  # noqa: E402
from piggame.project.serving.handler import OneHopHandler  # noqa: E402
from piggame.project.sockets import sockets  # noqa: E402
from piggame.web import uptime  # noqa: E402

uptime.start_afresh()
catalogues.compile_if_changed()
_pages = assets.serve_in_front_of(Admission(OneHopHandler()))
application = ProtocolTypeRouter({"http": _pages, "websocket": sockets})
