import asyncio
import logging
import secrets
from collections.abc import Callable

from asgiref.sync import async_to_sync
from channels.layers import BaseChannelLayer
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from piggame.models import Game
from rooms.live import broadcast

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 2
_RESEND_SECONDS = 0.02
_PROBE = {"type": "health.check"}


@never_cache
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    checks = {"database": Game.objects.exists, "channel_layer": async_to_sync(_echo_through_layer)}
    report = {name: _outcome(name, check) for name, check in checks.items()}
    return JsonResponse(report, status=200 if set(report.values()) == {"ok"} else 503)


def _outcome(name: str, check: Callable[[], object]) -> str:
    try:
        check()
    except Exception as error:
        logger.warning("The health check of the %s failed: %r", name, error)
        return "down"
    return "ok"


async def _echo_through_layer() -> None:
    layer = broadcast.layer()
    channel, heard = f"health.{secrets.token_hex(8)}", asyncio.Event()
    async with asyncio.timeout(_PATIENCE_SECONDS):
        # Send before listening: a subscription that fails is left behind in the Redis layer.
        await layer.send(channel, _PROBE)
        async with asyncio.TaskGroup() as tasks:
            listener = tasks.create_task(_listen(layer, channel, heard))
            await asyncio.sleep(0)
            while not heard.is_set():  # Redis drops what is sent before it has the subscription
                await layer.send(channel, _PROBE)
                await asyncio.sleep(_RESEND_SECONDS)
            listener.cancel()


async def _listen(layer: BaseChannelLayer, channel: str, heard: asyncio.Event) -> None:
    """Runs until cancelled, which is the only way to make the Redis layer unsubscribe."""
    while True:
        await layer.receive(channel)
        heard.set()
