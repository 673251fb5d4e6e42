"""Leaving a room, and being removed from one."""

from contextlib import suppress

from piggame.engine.rules import Leave
from piggame.game import moves
from piggame.web.refusals import Stale
from rooms import store
from rooms.models import Event, Presence, Role, Seat
from rooms.services.permissions import Permissions
from rooms.state import SeatState
from rooms.store import Change


def leave(change: Change) -> None:
    may = Permissions.of(change)
    seat = may.require(may.why_not_leave())
    others = [other for other in change.room.seats if other.browser and other != seat]
    if not others:
        _empty(change)
        return
    _withdraw(change, seat)
    change.delete_seats(seat)
    if seat.is_host:
        present = [other for other in others if change.room.is_present(other, change.now)]
        heir = (present or others)[0]
        change.update_seat(heir, is_host=True)
        change.announce(Event.HOST_LEFT, seat, heir)
    else:
        change.announce(Event.LEFT, seat)


def forget(browser: str) -> None:
    """Takes a browser out of every room, even one that it only watched or was removed from."""
    Presence.objects.filter(browser=browser).delete()
    for code in Seat.objects.filter(browser=browser).values_list("room", flat=True):
        with suppress(store.NoSuchRoom), store.changing(code, browser) as change:
            if change.room.seat_of(browser):
                leave(change)
            else:
                change.delete_seats(*(s for s in change.room.removed if s.browser == browser))


def remove(change: Change, seat: int) -> None:
    may = Permissions.of(change)
    host = may.require(may.why_not_host())
    if (unwanted := change.room.seat_numbered(seat)) is None:
        raise Stale
    may.require(may.why_not_remove(unwanted))
    _withdraw(change, unwanted)
    if unwanted.computer:
        change.delete_seats(unwanted)
        return
    change.update_seat(unwanted, role=Role.REMOVED, player=None, link_digest="")
    change.announce(Event.REMOVED, host, unwanted)


def allow_back(change: Change, seat: int) -> None:
    may = Permissions.of(change)
    may.require(may.why_not_host())
    change.delete_seats(*(each for each in change.room.removed if each.id == seat))


def _withdraw(change: Change, seat: SeatState) -> None:
    game = change.room.running_game
    if game and seat.player is not None:
        change.set_game(moves.commit(game, Leave(seat.player)))


def _empty(change: Change) -> None:
    """The last person has gone. Whoever opens the link next finds a fresh lobby to host."""
    change.set_game(None)
    change.update_room(in_lobby=True)
    change.clear_news()
    change.delete_seats(*change.room.seats, *change.room.removed)
