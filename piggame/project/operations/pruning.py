"""Clears away what nobody has touched for PIG_KEEP_DAYS."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone

from piggame.actions import receipts, writer
from piggame.actions.batch import Batch
from piggame.game import daily
from piggame.models import Game, Uptime
from piggame.web import uptime
from rooms.models import Room
from rooms.seated.state import SLOW_WAIT

_BATCH = 50  # moves wait while a batch is deleted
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


def _delete(stale: QuerySet[Any]) -> int:
    def delete_some(_: Batch) -> int:
        # Locked first, as by an action. A cascade reaches these rows last, and could deadlock.
        free = stale.select_for_update(skip_locked=True, of=["self"])
        keys = list(free.values_list("pk", flat=True)[:_BATCH])
        stale.filter(pk__in=keys).delete()
        return len(keys)

    return sum(iter(lambda: writer.write(delete_some), 0))
