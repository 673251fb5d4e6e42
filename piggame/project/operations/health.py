import asyncio
import logging
import secrets
from collections.abc import Callable

from asgiref.sync import async_to_sync
from channels.layers import channel_layers
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from piggame.project.models import Probe

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 1.5
_MORE_THAN_A_MOVE_BYTES = 32_768
_RESEND_SECONDS = 0.1
_PROBE = {"type": "health.check"}


@never_cache
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    checks = {"database": _write_to_database, "channel_layer": async_to_sync(_echo_through_layer)}
    report = {name: _outcome(name, check) for name, check in checks.items()}
    return JsonResponse(report, status=200 if set(report.values()) == {"ok"} else 503)


def _outcome(name: str, check: Callable[[], object]) -> str:
    try:
        check()
    except Exception as error:
        logger.warning("The health check of the %s failed: %r", name, error)
        return "down"
    return "ok"


def _write_to_database() -> None:
    """A database that is locked or full still answers reads."""
    # SQLite's log may have room for a small write, and none for a move. It skips unchanged bytes.
    ballast = secrets.token_bytes(_MORE_THAN_A_MOVE_BYTES if connection.vendor == "sqlite" else 1)
    Probe.objects.bulk_create(
        [Probe(pk=1, ballast=ballast)],
        update_conflicts=True,
        unique_fields=["pk"],
        update_fields=["ballast"],
    )


async def _echo_through_layer() -> None:
    """Runs on the server's loop, and so on the connections to Redis that it already has."""
    layer = channel_layers["default"]
    channel = await layer.new_channel()
    async with asyncio.timeout(_PATIENCE_SECONDS), asyncio.TaskGroup() as tasks:
        echo = tasks.create_task(layer.receive(channel))
        while not echo.done():  # what is sent before a worker has reached Redis again is lost
            await layer.send(channel, _PROBE)
            await asyncio.wait([echo], timeout=_RESEND_SECONDS)
