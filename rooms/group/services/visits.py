"""Finding a group game by its code, and being seen in it."""

from django.db import IntegrityError
from django.utils import timezone
from msgspec.structs import replace

from piggame.web import limits
from piggame.web.refusals import Missing
from rooms import codes
from rooms.group import store
from rooms.group.causes import GroupCause
from rooms.group.state import GroupState
from rooms.services import presence
from rooms.store import leases_in


def find(typed: str, browser: str, address: str) -> GroupState:
    try:
        group = store.load(codes.read_code(typed) or "")
    except Missing:
        limits.WRONG_CODES.spend(address)
        raise
    # Past the limit a right guess must look like a wrong one. Those already inside play on.
    if not group.is_inside(browser):
        limits.WRONG_CODES.check(address)
    return group


def see(group: GroupState, browser: str, *, has_script: bool | None) -> GroupState:
    """Counts a player as here. A plain GET cannot tell `has_script`.

    It raises no revision: forty phones that wake would each redraw all forty, and the pulse shows
    who is back soon enough.
    """
    if group.player(browser) is None:
        return group
    now, lease = timezone.now(), group.leases.get(browser)
    if has_script is None:
        has_script = lease is not None and lease.has_script
    try:
        if presence.keep(group.code, browser, lease, now, has_script=has_script):
            return group
        presence.write(group.code, browser, now, has_script=has_script)
    except IntegrityError:  # its host has just deleted it
        raise Missing(GroupCause.NO_SUCH_GAME) from None
    return replace(group, leases=leases_in(group.code))
