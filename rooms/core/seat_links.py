"""Moving a place in a room to another browser, by a link that works once.

Only a link's digest is stored. Its token is derived from the site's key, so that the browser
which asked for it, and no other, can be shown it again.
"""

import hashlib
from base64 import urlsafe_b64encode
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.utils.crypto import constant_time_compare, salted_hmac
from msgspec.structs import replace

from piggame.actions.table import Asker
from piggame.web.clock import SKEW, has_passed
from piggame.web.refusals import Missing, Refusal
from rooms.core import presence
from rooms.core.causes import RoomCause
from rooms.core.rules import chosen, own
from rooms.core.state import MemberState, R, RoomState
from rooms.models import Event

TOKEN_LENGTH = 22  # 132 bits
_SAME_PRESS_SECONDS = 60  # asking again within this long keeps the link
_FORMER_BROWSERS_KEPT = 8


class Link(NamedTuple):
    token: str
    expires_at: datetime


def make(asker: Asker[R], seat: int) -> R:
    """A link for one's own seat, or from the host for a player who may have lost theirs."""
    room, now, issuer, holder = asker.state, asker.now, own(asker), chosen(asker, seat)
    link = made_by(asker, seat)
    if link and not has_passed(_SAME_PRESS_SECONDS, since=link.expires_at - _lifetime(), now=now):
        return room
    if holder != issuer:
        room = room.announcing(Event.LINK_MADE, now, issuer, holder)
    expires_at = now + _lifetime()
    return room.with_member(
        holder,
        link_digest=_digest(_token(seat, asker.browser, expires_at.timestamp())),
        link_expires_at=expires_at,
        link_by_host=holder != issuer,
    )


def made_by(asker: Asker[R], seat: int) -> Link | None:
    """The link to a seat that this browser made, while it is unused and unexpired."""
    holder = asker.state.numbered(seat)
    expires_at = _expiry(holder, asker.now) if holder else None
    if not (holder and expires_at and asker.state.member_of(asker.browser)):
        return None
    token = _token(seat, asker.browser, expires_at.timestamp())
    return Link(token, expires_at) if _digest(token) == holder.link_digest else None


def spare_token(room: RoomState) -> str:
    """Of a link for the host to keep. It lasts until the host's place next changes browser."""
    host = room.host
    return _token(room.code, host.browser, host.stay) if host and room.host_has_spare_link else ""


def holder_of(room: RoomState, token: str, now: datetime) -> MemberState:
    if room.host and token and constant_time_compare(token, spare_token(room)):
        return room.host
    for member in room.current:
        if member.link_digest == _digest(token) and _expiry(member, now):
            return member
    raise Missing(RoomCause.DEAD_LINK)


def why_not_take(asker: Asker[R], token: str) -> Refusal | None:
    holder = holder_of(asker.state, token, asker.now)
    is_back = holder.link_by_host and not asker.state.may_have_lost_seat(holder, asker.now)
    return Refusal(RoomCause.PLAYER_IS_BACK) if is_back else None


def take(asker: Asker[R], token: str) -> R:
    holder = holder_of(asker.state, token, asker.now)
    former = (*holder.former_browsers, holder.browser)[:_FORMER_BROWSERS_KEPT]
    return _handed_over(asker, holder, former, Event.MOVED)


def why_not_change(asker: Asker[R], token: str) -> Refusal | None:
    """A host who opens a link that they made must not lose the room by it."""
    member = own(asker)
    if member.is_host or holder_of(asker.state, token, asker.now) == member:
        return Refusal(RoomCause.ALREADY_SEATED)
    return why_not_take(asker, token)


def change(asker: Asker[R], token: str) -> R:
    """Leaves the place that this browser has, for the one in the link."""
    left = asker.table["leave"].does(asker)
    return take(replace(asker, state=left), token)


def reclaim(asker: Asker[R]) -> R:
    """An earlier browser takes its seat back. Those that came after it lose their claim."""
    holder = asker.state.former_seat_of(asker.browser)
    assert holder
    former = holder.former_browsers[: holder.former_browsers.index(asker.browser)]
    return _handed_over(asker, holder, former, Event.RECLAIMED)


def _handed_over(asker: Asker[R], holder: MemberState, former: tuple[str, ...], event: Event) -> R:
    room, browser, now = asker.state, asker.browser, asker.now
    if left := room.record_of(browser):  # a place that this browser once had of its own
        room = room.with_member(left, browser="", name="")
    moved = replace(
        holder,
        browser=browser,
        former_browsers=former,
        stay=holder.stay + 1,
        link_digest="",
        link_by_host=False,
    )
    room = room.with_identity(moved, now).announcing(event, now, moved)
    return presence.seeing(room, browser, now, has_script=None)


def _lifetime() -> timedelta:
    return timedelta(seconds=settings.PIG_SEAT_LINK_SECONDS)


def _expiry(member: MemberState, now: datetime) -> datetime | None:
    """Of a live link. One with more than a lifetime left was made before the clock was set back."""
    expires_at = member.link_expires_at
    return expires_at if expires_at and now < expires_at <= now + _lifetime() + SKEW else None


def _token(*facts: object) -> str:
    digest = salted_hmac("rooms.seat_links", " ".join(map(str, facts)), algorithm="sha256").digest()
    return urlsafe_b64encode(digest).decode()[:TOKEN_LENGTH]


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
