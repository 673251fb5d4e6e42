"""Clears away what nobody has touched for PIG_KEEP_DAYS."""

import logging
import threading
import time
from contextlib import suppress
from datetime import timedelta
from itertools import count
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from piggame.actions import receipts, writer
from piggame.game import daily
from piggame.models import Game, Uptime
from piggame.web import uptime
from piggame.web.database import FAILURES
from piggame.web.refusals import DatabaseDown
from rooms.models import Room
from rooms.seated.state import SLOW_WAIT

logger = logging.getLogger(__name__)

_BATCH = 200  # moves wait while a batch is deleted
_EVERY = timedelta(hours=1)
_SLOW_GAMES_KEPT = 2 * SLOW_WAIT  # at least: its wait, and as long again for the others to act


def prune() -> tuple[int, int]:
    """Returns how many rooms and games went. Results, mistakes and streaks stay."""
    uptime.read_record()
    now = timezone.now()
    cutoff = now - timedelta(days=settings.PIG_KEEP_DAYS)
    slow_cutoff = uptime.earlier_by(_SLOW_GAMES_KEPT, now)
    is_open = Q(in_lobby=True) | Q(game__over=False)
    rooms = (
        Room.objects.filter(changed_at__lt=cutoff)
        .exclude(game__moved_at__gte=cutoff)
        .exclude(is_open, is_slow=True, changed_at__gte=slow_cutoff)
    )
    games = Game.objects.filter(moved_at__lt=cutoff, room=None)
    _delete(receipts.stale(cutoff))
    _delete(daily.stale(cutoff))
    _delete(Uptime.objects.filter(until__lt=slow_cutoff))
    return _delete(rooms), _delete(games)


def prune_in_background() -> None:
    threading.Thread(target=_prune_forever, name="pruning", daemon=True).start()


def _prune_forever() -> None:
    """It keeps the record of uptime too, which pruning goes by."""
    for tick in count():
        try:
            with suppress(DatabaseDown):  # it has been logged, and counts as an outage
                writer.write(lambda _: uptime.record())
            if tick % (_EVERY // uptime.RECORD_EVERY) == 0 and any(pruned := prune()):
                logger.info("Pruned %d rooms and %d games.", *pruned)
        except FAILURES as error:
            logger.error("The database failed, so pruning will be tried again: %s", error)
        except Exception:
            logger.exception("Pruning failed, and will be tried again.")
        finally:
            connection.close()
        time.sleep(uptime.RECORD_EVERY.total_seconds())


def _delete(stale: QuerySet[Any]) -> int:
    deleted = 0
    while keys := list(stale.values_list("pk", flat=True)[:_BATCH]):
        stale.filter(pk__in=keys).delete()
        deleted += len(keys)
    return deleted
