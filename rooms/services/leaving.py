"""Leaving a room, and being removed from one."""

from django.conf import settings

from piggame.engine.rules import Leave
from piggame.game import moves
from piggame.web.refusals import NotAllowed, Refusal
from rooms.models import Role, Seat
from rooms.state import SeatState
from rooms.store import Change


def leave(change: Change) -> None:
    seat = change.own_seat()
    others = [other for other in change.room.seats if other.browser and other != seat]
    if not others:
        _empty(change)
        return
    _withdraw(change, seat)
    Seat.objects.filter(id=seat.id).delete()
    if seat.is_host:
        present = [other for other in others if change.room.is_present(other, change.now)]
        heir = (present or others)[0]
        change.update_seat(heir, is_host=True)
        change.announce("{} left. {} is now the host.", seat.name, heir.name)
    else:
        change.announce("{} left the room.", seat.name)


def remove(change: Change, seat: int) -> None:
    host, unwanted = change.require_host(), change.seat(seat)
    if unwanted.is_host or unwanted == host:
        raise NotAllowed("The host cannot be removed.")
    if not change.room.can_be_removed(unwanted, change.now):
        raise Refusal(
            "During a game, a player can only be removed after "
            f"{settings.PIG_REMOVE_SECONDS} seconds away."
        )
    _withdraw(change, unwanted)
    if unwanted.computer:
        Seat.objects.filter(id=unwanted.id).delete()
        return
    change.update_seat(unwanted, role=Role.REMOVED, player=None, link_digest="")
    change.announce("{} removed {}.", host.name, unwanted.name)


def allow_back(change: Change, seat: int) -> None:
    change.require_host()
    Seat.objects.filter(room=change.room.code, id=seat, role=Role.REMOVED).delete()


def _withdraw(change: Change, seat: SeatState) -> None:
    game = change.room.running_game
    if game and seat.player is not None:
        moves.commit(game, Leave(seat.player))


def _empty(change: Change) -> None:
    """The last person has gone. Whoever opens the link next finds a fresh lobby to host."""
    change.update_room(game_id=None, in_lobby=True, news="")
    Seat.objects.filter(room=change.room.code).delete()
