"""Opening a room and taking seats in it."""

from collections.abc import Sequence
from itertools import count

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from piggame.web import names
from piggame.web.refusals import Stale
from rooms import codes
from rooms.models import Role, Room, Seat
from rooms.services import presence
from rooms.services.permissions import Permissions, require
from rooms.state import SeatState
from rooms.store import Change


@transaction.atomic
def create_room(browser: str, name: str, *, sits: bool = True, page: str = "") -> str:
    """The same choices from one drawing of a `page` make one room, while its host stays in it."""
    code = codes.code_for(browser, page, name, sits) if page else codes.new_code()
    while not Room.objects.get_or_create(code=code)[1]:
        if seats_of(browser).filter(room=code).exists():
            return code
        code = codes.code_for(browser, page, code)
    role = Role.PLAYER if sits else Role.STANDING
    Seat.objects.create(room_id=code, browser=browser, name=name, role=role, is_host=True)
    presence.write(code, browser, timezone.now(), has_script=False)
    return code


def seats_of(browser: str) -> QuerySet[Seat]:
    return Seat.objects.filter(browser=browser).exclude(role=Role.REMOVED)


def join(change: Change, name: str) -> None:
    may, seats = Permissions.of(change), change.room.seats
    require(may.why_not_join())
    if may.own:
        change.update_seat(may.own, role=Role.PLAYER)
        return
    is_host = not any(other.is_host for other in seats)
    change.add_seat(browser=change.browser, is_host=is_host, **_called(name, seats))


def stand(change: Change) -> None:
    """The host gives up their seat and goes on hosting."""
    may = Permissions.of(change)
    change.update_seat(may.require(may.why_not_stand()), role=Role.STANDING, ready=False)


def rename(change: Change, name: str) -> None:
    may = Permissions.of(change)
    seat = may.require(may.why_not_rename())
    if name or seat.name:
        others = [other for other in change.room.seats if other != seat]
        change.update_seat(seat, **_called(name, others))


def add_computer(change: Change, opponent: str, computers: int | None) -> None:
    """`computers` is how many were seated when the press was chosen, if its form says."""
    may = Permissions.of(change)
    may.require(may.why_not_host())
    if computers not in {None, sum(bool(seat.computer) for seat in change.room.seats)}:
        raise Stale
    require(may.why_not_add_computer(opponent))
    change.add_seat(computer=opponent, ready=True)


def _called(typed: str, others: Sequence[SeatState]) -> dict[str, object]:
    """A seat's name, or else the number of a default one, that none of the others has."""
    if typed:
        return {"name": names.distinct(typed, [seat.name for seat in others])}
    taken = {seat.pet for seat in others if seat.browser and not seat.name}
    return {"name": "", "pet": next(pet for pet in count() if pet not in taken)}
