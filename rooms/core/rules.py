"""Who may do what, in a room of either kind. Each rule gives its refusal, or None."""

from django.conf import settings

from piggame.actions.table import Asker
from piggame.web.refusals import NotAllowed, Refusal, Stale
from rooms.core.causes import RoomCause
from rooms.core.state import MemberState, R


def own(asker: Asker[R]) -> MemberState:
    """For an action whose rules have made sure that there is one."""
    if found := asker.state.member_of(asker.browser):
        return found
    raise asker.state.why_outside(asker.browser)


def chosen(asker: Asker[R], seat: int) -> MemberState:
    if found := asker.state.numbered(seat):
        return found
    raise Stale(RoomCause.PLAYER_GONE)


def member(asker: Asker[R]) -> Refusal | None:
    room, browser = asker.state, asker.browser
    return None if room.member_of(browser) else room.why_outside(browser)


def host(asker: Asker[R]) -> Refusal | None:
    acting = asker.state.acting_host(asker.now)
    if acting and acting.browser == asker.browser:
        return None
    return member(asker) or NotAllowed(RoomCause.HOST_ONLY)


def not_yet_gone(asker: Asker[R]) -> Refusal | None:
    return None if asker.state.member_of(asker.browser) else Stale()


def not_yet_playing(asker: Asker[R]) -> Refusal | None:
    found = asker.state.member_of(asker.browser)
    return Stale() if found and found.plays else None


def welcome(asker: Asker[R]) -> Refusal | None:
    room, browser = asker.state, asker.browser
    return room.why_outside(browser) if room.was_removed(browser) else None


def free_place(asker: Asker[R]) -> Refusal | None:
    return asker.state.why_no_place()


def unseated(asker: Asker[R]) -> Refusal | None:
    return Refusal(RoomCause.ALREADY_SEATED) if asker.state.member_of(asker.browser) else None


def former_holder(asker: Asker[R]) -> Refusal | None:
    if asker.state.former_seat_of(asker.browser):
        return None
    is_back = asker.state.member_of(asker.browser)
    return Stale() if is_back else NotAllowed(RoomCause.NOTHING_TO_RECLAIM)


def why_not_remove(asker: Asker[R], seat: int) -> Refusal | None:
    unwanted = asker.state.numbered(seat)
    if unwanted is None or not unwanted.is_in:
        return Stale(RoomCause.PLAYER_GONE)
    stays = unwanted.is_host or unwanted.browser == asker.browser
    return NotAllowed(RoomCause.HOST_STAYS) if stays else None


def why_not_allow_back(asker: Asker[R], seat: int) -> Refusal | None:
    return None if any(each.number == seat for each in asker.state.removed) else Stale()


def why_not_make_link(asker: Asker[R], seat: int) -> Refusal | None:
    holder = asker.state.numbered(seat)
    if holder is None or not holder.is_in:
        return Refusal(RoomCause.PLAYER_GONE)
    if holder.browser == asker.browser:
        return None
    if refusal := host(asker):
        return refusal
    # Never the host's: a borrower could use the link to take the room for good.
    if holder.is_host or not asker.state.may_have_lost_seat(holder, asker.now):
        return Refusal(RoomCause.TOO_SOON_FOR_LINK, seconds=settings.PIG_LOST_SEAT_SECONDS)
    return None
