"""Finds rooms, and makes guessing codes too slow to be worth it."""

from django.db.models import Case, F, Q, When

from piggame.web import limits
from piggame.web.refusals import Missing
from rooms import codes, store
from rooms.causes import RoomCause
from rooms.services import seating
from rooms.state import RoomState


def find_room(typed: str, browser: str, address: str) -> RoomState:
    """Past the limit a right guess must look like a wrong one. Those already inside play on."""
    try:
        room = store.load(codes.read_code(typed) or "")
    except store.IsGroupGame:
        limits.WRONG_CODES.check(address)
        raise
    except store.NoSuchRoom:
        limits.WRONG_CODES.spend(address)
        raise
    if browser not in room.leases and room.seat_of(browser) is None:
        limits.WRONG_CODES.check(address)
    return room


def code_of_game(game_id: str, browser: str) -> str:
    """The room in which a game was played, for a browser that has a seat there."""
    was_played = Q(room__game=game_id) | Q(room__earlier_games__game_id=game_id)
    if seat := seating.seats_of(browser).filter(was_played).first():
        return seat.room_id
    raise Missing(RoomCause.NO_ROOM_FOR_GAME)


def unfinished(browser: str, most: int) -> list[RoomState]:
    """This browser's rooms that have an open lobby or a running game, the latest played first."""
    in_lobby = Q(room__in_lobby=True)
    played_at = Case(When(in_lobby, then=F("room__changed_at")), default=F("room__game__moved_at"))
    seats = seating.seats_of(browser).filter(in_lobby | Q(room__game__over=False))
    latest = seats.order_by(played_at.desc()).values_list("room", flat=True)
    return [store.load(code) for code in latest[:most]]
