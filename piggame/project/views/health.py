import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from piggame.models import Game

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 2


@never_cache
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    report = {
        "database": _outcome(Game.objects.exists),
        "channel_layer": _outcome(async_to_sync(_echo_through_layer)),
    }
    return JsonResponse(report, status=200 if set(report.values()) == {"ok"} else 503)


def _outcome(check: Callable[[], object]) -> str:
    try:
        check()
    except Exception as error:
        logger.warning("A health check failed: %r", error)
        return "down"
    return "ok"


async def _echo_through_layer() -> None:
    layer = get_channel_layer()
    assert layer is not None
    async with asyncio.timeout(_PATIENCE_SECONDS):
        channel = await layer.new_channel()
        try:
            await layer.send(channel, {"type": "health.check"})
            await layer.receive(channel)
        finally:
            await _release(layer.receive(channel))


async def _release(receiving: Coroutine[Any, Any, object]) -> None:
    """The Redis layer only unsubscribes from a channel when a receive on it is cancelled."""
    task = asyncio.create_task(receiving)
    await asyncio.sleep(0)
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)
