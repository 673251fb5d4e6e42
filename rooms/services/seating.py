"""Opening a room and taking seats in it."""

from django.db import transaction
from django.utils import timezone

from piggame.engine.opponents import OPPONENTS
from piggame.web import names
from piggame.web.refusals import NotAllowed, Refusal
from rooms import codes
from rooms.models import Role, Room, Seat
from rooms.services import presence
from rooms.state import RoomState, SeatState
from rooms.store import Change


@transaction.atomic
def create_room(browser: str, name: str, *, sits: bool = True) -> str:
    room = Room.objects.create(code=codes.new_code())
    role = Role.PLAYER if sits else Role.STANDING
    room.seats.create(browser=browser, name=names.distinct(name, []), role=role, is_host=True)
    presence.write(room.code, browser, timezone.now(), has_script=False)
    return room.code


def codes_of(browser: str, most: int | None = None) -> list[str]:
    """The rooms in which this browser has a seat, the latest first."""
    seats = Seat.objects.filter(browser=browser).exclude(role=Role.REMOVED)
    return list(seats.order_by("-room__changed_at").values_list("room", flat=True)[:most])


def join(change: Change, name: str) -> None:
    room, seat = change.room, change.room.seat_of(change.browser)
    if seat and seat.role is Role.PLAYER:
        return  # a second press, or a refresh that posted again
    _require_free_seat(change)
    if seat:
        change.update_seat(seat, role=Role.PLAYER)
        return
    Seat.objects.create(
        room_id=room.code,
        browser=change.browser,
        name=_distinct(room, name),
        is_host=not any(other.is_host for other in room.seats),
    )


def stand(change: Change) -> None:
    """The host gives up their seat and goes on hosting."""
    change.require_lobby()
    seat = change.own_seat()
    if not seat.is_host:
        raise NotAllowed("Only the host can stay without a seat. You can leave and watch.")
    change.update_seat(seat, role=Role.STANDING, ready=False)


def rename(change: Change, name: str) -> None:
    change.require_lobby()
    seat = change.own_seat()
    change.update_seat(seat, name=_distinct(change.room, name, besides=seat))


def add_computer(change: Change, opponent: str) -> None:
    change.require_host()
    change.require_lobby()
    _require_free_seat(change)
    computer = OPPONENTS[opponent]
    if len(change.room.players) >= computer.max_players:
        raise Refusal(f"{computer.name} only plays two-player games.")
    name = _distinct(change.room, computer.name)
    Seat.objects.create(room_id=change.room.code, computer=opponent, name=name, ready=True)


def _require_free_seat(change: Change) -> None:
    if problem := change.room.joining_problem(change.browser):
        raise Refusal(problem)


def _distinct(room: RoomState, name: str, besides: SeatState | None = None) -> str:
    return names.distinct(name, [seat.name for seat in room.seats if seat != besides])
