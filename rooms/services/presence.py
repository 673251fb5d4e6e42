"""Writes and reads the leases that say who is in a room."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from piggame.game import rows
from piggame.web.clock import SKEW
from piggame.web.refusals import TooMany
from rooms import store
from rooms.causes import RoomCause
from rooms.leases import LENGTH, RENEW_WITHIN, Lease
from rooms.models import Presence, Room
from rooms.state import RoomState

# What is left after a socket closes: enough for a refresh, or for another tab's worker to renew.
GRACE = timedelta(seconds=8)


class TooManyWatchers(TooMany):
    def __init__(self) -> None:
        super().__init__(RoomCause.TOO_MANY_WATCHERS, most=settings.PIG_MAX_WATCHERS)


def see(room: RoomState, browser: str, *, has_script: bool | None) -> RoomState:
    """Counts a request or a new socket as being here. A plain GET cannot tell `has_script`."""
    now, lease = timezone.now(), room.leases.get(browser)
    if has_script is None:
        if room.seat_of(browser) is None:
            return room  # perhaps only a chat app, fetching a preview
        has_script = lease is None or lease.has_script
    if keep(room.code, browser, lease, now, has_script=has_script):
        return room
    # An arrival is a change that everyone should see at once.
    with store.changing(room.code, browser) as change:
        _require_space(change)
        change.is_activity = any(seat.is_host and seat.browser == browser for seat in room.seats)
        write(room.code, browser, now, has_script=has_script)
    return change.result


def keep(code: str, browser: str, lease: Lease | None, now: datetime, *, has_script: bool) -> bool:
    """Keeps a lease going. False if there is none to keep, and so this is an arrival."""
    if not (lease and lease.holds(now) and lease.has_script == has_script):
        return False
    if lease.is_due(now) or now - lease.seen_at > LENGTH - RENEW_WITHIN:
        write(code, browser, now, has_script=has_script)
    return True


def write(code: str, browser: str, now: datetime, *, has_script: bool) -> None:
    # A page with no script goes silent between presses, so it is given as long as an idle player.
    length = LENGTH if has_script else timedelta(seconds=settings.PIG_IDLE_SECONDS)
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
    held = {"room_id": code, "browser": browser, "has_script": True}
    rows.update(Presence, held, seen_at=now, until=now + GRACE)  # thousands may close at once


def take_pulse(
    here: Mapping[str, Collection[str]], with_others: list[str]
) -> tuple[dict[str, int], dict[str, dict[str, Lease]]]:
    """Renews the leases of the browsers `here` in each room. Returns those rooms' revisions, and
    the leases of the rooms `with_others`."""
    _renew(here)
    return _revisions(here), _leases_by_room(with_others) if with_others else {}


def revision_of(code: str) -> int:
    return _revisions([code]).get(code, 0)


def _leases_by_room(codes: list[str]) -> dict[str, dict[str, Lease]]:
    present = Presence.objects.filter(room__in=rows.among(codes))
    leases: dict[str, dict[str, Lease]] = {}
    for code, browser, *lease in present.values_list("room", "browser", *Lease.__struct_fields__):
        leases.setdefault(code, {})[browser] = Lease(*lease)
    return leases


def _revisions(codes: Collection[str]) -> dict[str, int]:
    rooms = Room.objects.filter(code__in=rows.among(codes))
    revisions = rooms.values_list("code", "revision", "game__revision")
    return {code: max(own, games or 0) for code, own, games in revisions}


def _renew(here: Mapping[str, Collection[str]]) -> None:
    now = timezone.now()
    is_due = Q(until__lt=now + RENEW_WITHIN) | Q(seen_at__gt=now + SKEW)
    leases = Presence.objects.filter(is_due, room__in=rows.among(here))
    holders = leases.values_list("id", "room", "browser")
    if due := [row for row, code, browser in holders if browser in here[code]]:
        with transaction.atomic():
            # Waiting for a row could deadlock with another worker, and the next pulse will do.
            free = Presence.objects.select_for_update(skip_locked=True)
            Presence.objects.filter(id__in=free.filter(id__in=rows.among(due)).values("id")).update(
                seen_at=now, until=now + LENGTH, has_script=True
            )


def _require_space(change: store.Change) -> None:
    room = change.room
    others = room.watchers(change.now) - {change.browser}
    if room.seat_of(change.browser) is None and len(others) >= settings.PIG_MAX_WATCHERS:
        raise TooManyWatchers
    # Watchers who have gone would otherwise pile up in every snapshot.
    lapsed = Presence.objects.filter(room=room.code, until__lt=change.now)
    lapsed.exclude(browser__in=[seat.browser for seat in room.seats]).delete()
