"""Who is in a room. Being present is a lease that requests and open sockets keep renewing."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from piggame.web.refusals import TooMany
from rooms import store
from rooms.models import Presence
from rooms.state import Lease, RoomState

LEASE = timedelta(seconds=25)
RENEW_WITHIN = timedelta(seconds=10)  # so a lease is written at most every 15 s
# What is left after a socket closes: enough for a refresh, or for another tab's worker to renew.
GRACE = timedelta(seconds=8)


class TooManyWatchers(TooMany):
    def __init__(self) -> None:
        super().__init__(
            f"{settings.PIG_MAX_WATCHERS} people are already watching, so this page is not live."
        )


def is_due(lease: Lease | None, now: datetime) -> bool:
    return lease is None or lease.until - now < RENEW_WITHIN


def see(room: RoomState, browser: str, *, has_script: bool | None) -> RoomState:
    """Counts a request or a new socket as being here. A plain GET cannot tell `has_script`."""
    now, lease = timezone.now(), room.leases.get(browser)
    if has_script is None:
        if room.seat_of(browser) is None:
            return room  # perhaps only a chat app, fetching a preview
        has_script = lease is None or lease.has_script
    if lease and now < lease.until and lease.has_script == has_script:
        if _needs_writing(lease, now):
            write(room.code, browser, now, has_script=has_script)
        return room
    # An arrival is a change that everyone should see at once.
    with store.changing(room.code, browser) as change:
        _require_space(change)
        change.is_activity = any(seat.is_host and seat.browser == browser for seat in room.seats)
        write(room.code, browser, now, has_script=has_script)
    return change.result


def write(code: str, browser: str, now: datetime, *, has_script: bool) -> None:
    # A page with no script goes silent between presses, so it is given as long as an idle player.
    length = LEASE if has_script else timedelta(seconds=settings.PIG_IDLE_SECONDS)
    Presence.objects.bulk_create(
        [
            Presence(
                room_id=code,
                browser=browser,
                seen_at=now,
                until=now + length,
                has_script=has_script,
            )
        ],
        update_conflicts=True,
        unique_fields=["room", "browser"],
        update_fields=["seen_at", "until", "has_script"],
    )


def let_go(code: str, browser: str) -> None:
    """A socket has closed. If another of this browser's is open, its worker renews the lease."""
    now = timezone.now()
    held = Presence.objects.filter(room=code, browser=browser, has_script=True)
    held.update(seen_at=now, until=now + GRACE)


def renew(visitors: Collection[tuple[str, str]]) -> None:
    """Renews many leases in one write. Each visitor is a (code, browser) with an open socket."""
    now = timezone.now()
    rows = Presence.objects.filter(room__in={code for code, _ in visitors})
    with transaction.atomic():
        # Waiting for a row could deadlock with another worker's batch, and the next pulse will do.
        free = rows.select_for_update(skip_locked=True).values_list("id", "room", "browser")
        due = [row for row, code, browser in free if (code, browser) in visitors]
        Presence.objects.filter(id__in=due).update(seen_at=now, until=now + LEASE, has_script=True)


def leases_in(codes: list[str]) -> dict[str, dict[str, Lease]]:
    """By room, then by browser."""
    rows = Presence.objects.filter(room__in=codes)
    leases: dict[str, dict[str, Lease]] = {}
    for code, browser, *lease in rows.values_list("room", "browser", *Lease.__struct_fields__):
        leases.setdefault(code, {})[browser] = Lease(*lease)
    return leases


def _needs_writing(lease: Lease, now: datetime) -> bool:
    return is_due(lease, now) or now - lease.seen_at > LEASE - RENEW_WITHIN


def _require_space(change: store.Change) -> None:
    room = change.room
    others = room.watchers(change.now) - {change.browser}
    if room.seat_of(change.browser) is None and len(others) >= settings.PIG_MAX_WATCHERS:
        raise TooManyWatchers
    # Watchers who have gone would otherwise pile up in every snapshot.
    lapsed = Presence.objects.filter(room=room.code, until__lt=change.now)
    lapsed.exclude(browser__in=[seat.browser for seat in room.seats]).delete()
