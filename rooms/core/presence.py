"""Who is in a room: arriving, staying and going."""

from collections.abc import Collection, Mapping
from datetime import datetime

from django.conf import settings
from django.db.models import Q
from django.utils import timezone
from msgspec.structs import replace

from piggame.models import rows
from piggame.web.clock import SKEW
from piggame.web.refusals import TooMany
from rooms.core.causes import RoomCause
from rooms.core.leases import GRACE, LENGTH, RENEW_WITHIN, Lease
from rooms.core.state import R, RoomState
from rooms.models import Presence


class TooManyWatchers(TooMany):
    def __init__(self) -> None:
        super().__init__(RoomCause.TOO_MANY_WATCHERS, most=settings.PIG_MAX_WATCHERS)


def seeing(room: R, browser: str, now: datetime, *, has_script: bool | None) -> R:
    """Counts a request or a new socket as being here. A plain GET cannot tell `has_script`."""
    own, lease = room.member_of(browser), room.leases.get(browser)
    if own is None and room.why_not_watch(browser):
        return room
    if own is None and has_script is None:
        # Perhaps only a chat app, fetching a preview. It is not counted, but may need leading back.
        if lease or room.finished is None:
            return room
        return _with_few_lapsed(room, now).with_lease(browser, Lease(now, now, has_script=False))
    if has_script is None:
        has_script = lease is not None and lease.has_script
    if lease and lease.holds(now):
        if lease.has_script == has_script and not lease.is_due(now):
            return room
    elif own is None:
        if len(room.watchers(now)) >= settings.PIG_MAX_WATCHERS:
            raise TooManyWatchers
        room = _with_few_lapsed(room, now)
    elif own.is_host and room.in_lobby:
        room = replace(room, changed_at=now)  # which restarts a still lobby's wait
    else:
        room = room.welcoming_back(own)
    return room.with_lease(browser, Lease.beginning(now, has_script=has_script))


def let_go(code: str, browser: str) -> None:
    """A socket has closed. If another of this browser's is open, its worker renews the lease."""
    now = timezone.now()
    held = {"room_id": code, "browser": browser, "has_script": True}
    rows.update(Presence, held, seen_at=now, until=now + GRACE)


def renew(here: Mapping[str, Collection[str]]) -> None:
    """The leases that are running out, of the browsers that have a socket to each room."""
    now = timezone.now()
    is_due = Q(until__lt=now + RENEW_WITHIN) | Q(seen_at__gt=now + SKEW)
    holders = Presence.objects.filter(is_due, room__in=here).values_list("id", "room", "browser")
    if due := [row for row, code, browser in holders if browser in here[code]]:
        # Waiting for a row could deadlock with another worker, and the next pulse will do.
        free = Presence.objects.select_for_update(skip_locked=True).filter(id__in=due)
        Presence.objects.filter(id__in=free.values("id")).update(
            seen_at=now, until=now + LENGTH, has_script=True
        )


def _with_few_lapsed(room: R, now: datetime) -> R:
    """The latest watchers are remembered, so that a game's review can lead them back."""
    forgotten = _lapsed_watchers(room, now)[settings.PIG_MAX_WATCHERS :]
    return replace(room, leases={b: each for b, each in room.leases.items() if b not in forgotten})


def _lapsed_watchers(room: RoomState, now: datetime) -> list[str]:
    """The most recent first."""
    lapsed = (b for b, lease in room.leases.items() if not (lease.holds(now) or room.member_of(b)))
    return sorted(lapsed, key=lambda browser: room.leases[browser].seen_at, reverse=True)
