"""Clears away what nobody has touched for PIG_KEEP_DAYS."""

import logging
import threading
import time
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from piggame.actions import receipts
from piggame.game import daily
from piggame.models import Game
from piggame.web.database import FAILURES
from rooms.models import Room

logger = logging.getLogger(__name__)

_BATCH = 200  # moves wait while a batch is deleted
_EVERY_SECONDS = 3600


def prune() -> tuple[int, int]:
    """Returns how many rooms and games went. Results, mistakes and streaks stay."""
    cutoff = timezone.now() - timedelta(days=settings.PIG_KEEP_DAYS)
    rooms = Room.objects.filter(changed_at__lt=cutoff).exclude(game__moved_at__gte=cutoff)
    games = Game.objects.filter(moved_at__lt=cutoff, room=None)
    _delete(receipts.stale(cutoff))
    _delete(daily.stale(cutoff))
    return _delete(rooms), _delete(games)


def prune_in_background() -> None:
    threading.Thread(target=_prune_forever, name="pruning", daemon=True).start()


def _prune_forever() -> None:
    while True:
        try:
            rooms, games = prune()
            if rooms or games:
                logger.info("Pruned %d rooms and %d games.", rooms, games)
        except FAILURES as error:
            logger.error("The database failed, so pruning will be tried again: %s", error)
        except Exception:
            logger.exception("Pruning failed, and will be tried again.")
        finally:
            connection.close()
        time.sleep(_EVERY_SECONDS)


def _delete(stale: QuerySet[Any]) -> int:
    deleted = 0
    while keys := list(stale.values_list("pk", flat=True)[:_BATCH]):
        stale.filter(pk__in=keys).delete()
        deleted += len(keys)
    return deleted
