"""Serves the site with the framework's own way put back in place of one of our shortcuts.

Usage: python -m tests.load.bench.shortcuts <shortcut> serve [options]
"""

import os
import sys
from contextlib import nullcontext

import django
from django.conf import settings
from django.core.management import execute_from_command_line


def raw_sql() -> None:
    """The ORM's filter(), update() and bulk_create(), with each change sent as it is made."""
    from piggame.models import pending, rows

    def matching(model, key, keys, lock, **also):
        found = model.objects.filter(**{f"{key}__in": list(keys)}, **also)
        return found.select_for_update(no_key=True).order_by(key) if lock else found

    def values(model, columns, key, keys, *, lock=False):
        return list(matching(model, key, keys, lock).values_list(*columns))

    def find(model, key, keys, *, lock=False, **also):
        return list(matching(model, key, keys, lock, **also))

    rows.values, rows.find = values, find
    rows.insert = lambda *new: new and type(new[0]).objects.bulk_create(new)
    rows.update = lambda model, where, **changes: model.objects.filter(**where).update(**changes)
    pending.sent_together = nullcontext


def one_core() -> None:
    """The system's scheduling."""
    settings.PIG_ONE_CORE = False


def dispatch() -> None:
    """Channels' own, with a task and a hop to a thread for each message."""
    from channels.consumer import AsyncConsumer

    from rooms.core.live.consumer import RoomConsumer

    RoomConsumer.channel_layer_alias = None  # its audience has the channel
    RoomConsumer._serve = AsyncConsumer.__call__


def handler() -> None:
    """Django's ASGIHandler."""
    from django.core.handlers.asgi import ASGIHandler

    from piggame.project.serving import handler

    handler.OneHopHandler = ASGIHandler
    settings.DATABASES["default"]["CONN_MAX_AGE"] = 0  # since its threads do not last


def channel_layer() -> None:
    """Channels' InMemoryChannelLayer."""
    settings.CHANNEL_LAYERS["default"]["BACKEND"] = "channels.layers.InMemoryChannelLayer"


def flat_globals() -> None:
    """Jinja's own ChainMap of a template's globals."""
    from piggame.project.jinja import FlatEnvironment

    del FlatEnvironment.make_globals


# Each with the load that it is for.
SHORTCUTS = {
    each.__name__: (each, load)
    for each, load in [
        (raw_sql, "busy rooms"),
        (one_core, "busy rooms"),
        (dispatch, "busy rooms"),
        (channel_layer, "idle sockets"),
        (handler, "computer games"),
        (flat_globals, "a class"),
    ]
}

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "piggame.project.settings"
    django.setup()
    put_back, _load = SHORTCUTS[sys.argv[1]]
    put_back()
    execute_from_command_line(sys.argv[1:])
