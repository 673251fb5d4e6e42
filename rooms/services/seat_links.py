"""Moving a seat to another browser by a one-time link. Only the link's digest is stored."""

import hashlib
import secrets
from datetime import datetime, timedelta

from django.conf import settings

from piggame.web.refusals import Missing, NotAllowed, Refusal
from rooms.models import Seat
from rooms.state import SeatState
from rooms.store import Change

_FORMER_BROWSERS_KEPT = 8


class DeadLink(Missing):
    title = "This seat link no longer works"

    def __init__(self) -> None:
        super().__init__("A seat link works once, and only for a few minutes. Ask for a new one.")


def issue(change: Change, seat: int) -> str:
    """A token for one's own seat, or from the host for a player who may have lost theirs."""
    issuer, holder = change.own_seat(), change.seat(seat)
    if holder != issuer:
        change.require_host()
        if not change.room.may_have_lost_seat(holder, change.now):
            raise Refusal(
                "You can only make a link for a guest who has been away "
                f"{settings.PIG_LOST_SEAT_SECONDS} seconds."
            )
        change.announce("{} made a link to the seat of {}.", issuer.name, holder.name)
    token = secrets.token_urlsafe(16)
    expires_at = change.now + timedelta(seconds=settings.PIG_SEAT_LINK_SECONDS)
    change.update_seat(
        holder,
        link_digest=_digest(token),
        link_expires_at=expires_at,
        link_by_host=holder != issuer,
    )
    return token


def find(code: str, token: str, now: datetime) -> Seat:
    live = Seat.objects.filter(room=code, link_digest=_digest(token), link_expires_at__gt=now)
    if seat := live.first():
        return seat
    raise DeadLink


def redeem(change: Change, token: str) -> None:
    linked = find(change.room.code, token, change.now)
    seat = change.seat(linked.id)
    if linked.link_by_host and not change.room.may_have_lost_seat(seat, change.now):
        raise Refusal("That player is back in the room. Ask them for a link of their own.")
    _hand_over(change, seat, (*seat.former_browsers, seat.browser)[:_FORMER_BROWSERS_KEPT])
    change.announce("{} moved to another device.", seat.name)


def reclaim(change: Change) -> None:
    """An earlier browser takes its seat back. Those that came after it lose their claim."""
    seat = change.room.former_seat_of(change.browser)
    if seat is None:
        raise NotAllowed("This browser has no seat to take back.")
    _hand_over(change, seat, seat.former_browsers[: seat.former_browsers.index(change.browser)])
    change.announce("{} is back on their first device.", seat.name)


def _hand_over(change: Change, seat: SeatState, former_browsers: tuple[str, ...]) -> None:
    room = change.room
    if room.seat_of(change.browser):
        raise Refusal("This browser already has a seat in the room. Use another device.")
    if room.was_removed(change.browser):
        raise NotAllowed("The host removed this browser from the room.")
    change.update_seat(
        seat, browser=change.browser, former_browsers=former_browsers, link_digest=""
    )
    if room.game and seat.player is not None:
        change.update_player(room.game, seat.player, browser=change.browser)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
