"""Moving a seat to another browser by a one-time link.

Only the link's digest is stored. Its token is derived from the site's key, so that the browser
which asked for it, and no other, can be shown it again.
"""

import hashlib
from base64 import urlsafe_b64encode
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from piggame.web.clock import SKEW, has_passed
from piggame.web.refusals import Missing, Refusal
from rooms.causes import RoomCause
from rooms.models import Event, Seat
from rooms.services import presence
from rooms.services.permissions import Permissions, require
from rooms.state import RoomState, SeatState
from rooms.store import Change

TOKEN_LENGTH = 22  # 132 bits
_SAME_PRESS_SECONDS = 60  # asking again within this long is a double tap, and keeps the link
_FORMER_BROWSERS_KEPT = 8


class Link(NamedTuple):
    token: str
    expires_at: datetime

    @property
    def made_at(self) -> datetime:
        return self.expires_at - _lifetime()


class DeadLink(Missing):
    def __init__(self) -> None:
        super().__init__(RoomCause.DEAD_LINK)


def issue(change: Change, seat: int) -> None:
    """A link for one's own seat, or from the host for a player who may have lost theirs."""
    may, holder = Permissions.of(change), change.room.seat_numbered(seat)
    issuer = may.require(may.why_not_act())
    if holder is None:
        raise Refusal(RoomCause.PLAYER_GONE)
    require(may.why_not_make_link(holder))
    link = issued(change.room, seat, change.browser, change.now)
    if link and not has_passed(_SAME_PRESS_SECONDS, since=link.made_at, now=change.now):
        return
    if holder != issuer:
        change.announce(Event.LINK_MADE, issuer, holder)
    expires_at = change.now + _lifetime()
    change.update_seat(
        holder,
        link_digest=_digest(_token(seat, change.browser, expires_at)),
        link_expires_at=expires_at,
        link_by_host=holder != issuer,
    )


def issued(room: RoomState, seat: int, browser: str, now: datetime) -> Link | None:
    """The link to a seat that this browser made, while it is unused and unexpired."""
    stored = _with_live_link(room, now).filter(id=seat).first()
    if stored is None or room.seat_of(browser) is None:
        return None
    token = _token(seat, browser, stored.link_expires_at)
    return Link(token, stored.link_expires_at) if _digest(token) == stored.link_digest else None


def follow(may: Permissions, token: str) -> tuple[SeatState, Refusal | None]:
    """The seat that a link leads to, and why this browser may not take it."""
    stored = _with_live_link(may.room, may.now).filter(link_digest=_digest(token)).first()
    if stored and (seat := may.room.seat_numbered(stored.id)):
        return seat, may.why_not_take_seat(seat, link_by_host=stored.link_by_host)
    raise DeadLink


def redeem(change: Change, token: str) -> None:
    seat, obstacle = follow(Permissions.of(change), token)
    require(obstacle)
    _hand_over(change, seat, (*seat.former_browsers, seat.browser)[:_FORMER_BROWSERS_KEPT])
    change.announce(Event.MOVED, seat)
    presence.write(change.room.code, change.browser, change.now, has_script=False)


def reclaim(change: Change) -> None:
    """An earlier browser takes its seat back. Those that came after it lose their claim."""
    require(Permissions.of(change).why_not_reclaim())
    if seat := change.room.former_seat_of(change.browser):
        _hand_over(change, seat, seat.former_browsers[: seat.former_browsers.index(change.browser)])
        change.announce(Event.RECLAIMED, seat)


def _hand_over(change: Change, seat: SeatState, former_browsers: tuple[str, ...]) -> None:
    change.update_seat(
        seat, browser=change.browser, former_browsers=former_browsers, link_digest=""
    )
    if change.room.game and seat.player is not None:
        change.update_player(change.room.game, seat.player, browser=change.browser)


def _lifetime() -> timedelta:
    return timedelta(seconds=settings.PIG_SEAT_LINK_SECONDS)


def _with_live_link(room: RoomState, now: datetime) -> QuerySet[Seat]:
    """One with more than a lifetime left was made before the clock was set back."""
    latest = now + _lifetime() + SKEW
    return Seat.objects.filter(room=room.code, link_expires_at__gt=now, link_expires_at__lte=latest)


def _token(seat: int, issuer: str, expires_at: datetime) -> str:
    facts = f"{seat} {issuer} {expires_at.timestamp()}"
    digest = salted_hmac("rooms.seat_links", facts, algorithm="sha256").digest()
    return urlsafe_b64encode(digest).decode()[:TOKEN_LENGTH]


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
