"""Serves the site with the framework's own way put back in place of one of ours.

Usage: python -m tests.load.bench.ways <way> serve [options]
"""

import os
import sys

import django
from django.core.management import execute_from_command_line


def handler() -> None:
    """Django's ASGIHandler, with a thread and a connection for each request."""
    from django.core.handlers.asgi import ASGIHandler
    from django.db import connections

    from piggame.project.serving import handler

    handler.PooledHandler = ASGIHandler
    connections.settings["default"]["CONN_MAX_AGE"] = 0


def rows() -> None:
    """The ORM's filter() and update()."""
    from piggame.game import rows

    def find(model, field, key, *, lock=False):
        matching = model.objects.filter(**{field: key})
        return list(matching.select_for_update() if lock else matching)

    rows.find, rows.among = find, list
    rows.update = lambda model, where, **changes: model.objects.filter(**where).update(**changes)


def layer() -> None:
    """Every broadcast through Channels' InMemoryChannelLayer, even to this process's sockets."""
    from django.conf import settings
    from rooms.live.broadcast import BROADCASTER, _packed, group_of, layer

    async def publish(snapshot):
        await layer().group_send(group_of(snapshot.code), _packed(snapshot))
        return True

    BROADCASTER.publish = publish
    BROADCASTER.use_running_loop = _then(
        BROADCASTER.use_running_loop, lambda: setattr(settings, "REDIS_URL", "none")
    )


def threads() -> None:
    """Channels' database_sync_to_async, which is left its persistent connection."""
    from channels.db import database_sync_to_async
    from rooms.live import database

    database.run = lambda work, *args: database_sync_to_async(work)(*args)


def cores() -> None:
    """PIG_ONE_CORE=false."""
    from django.conf import settings

    settings.PIG_ONE_CORE = False


def sockets() -> None:
    """Daphne's own reading and writing of messages, and its scans of every socket."""
    from piggame.project.serving.sockets import DirectSocket

    del DirectSocket.dataReceived, DirectSocket.onOpen
    DirectSocket.send_text = DirectSocket.serverSend


def _then(first, second):
    return lambda: (first(), second())


WAYS = {way.__name__: way for way in (handler, rows, layer, threads, cores, sockets)}
KEPT_FOR_CORRECTNESS = {"layer"}

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "piggame.project.settings"
    django.setup()
    WAYS[sys.argv[1]]()
    execute_from_command_line(sys.argv[1:])
