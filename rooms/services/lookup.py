"""Finds a room by its code, and makes guessing codes too slow to be worth it."""

from piggame.web import limits
from rooms import codes, store
from rooms.state import RoomState


def find_room(typed: str, browser: str, address: str) -> RoomState:
    try:
        room = store.load(codes.read_code(typed) or "")
    except store.NoSuchRoom:
        limits.WRONG_CODES.spend(address)
        raise
    # Past the limit a right guess must look like a wrong one. Those already inside play on.
    if browser not in room.leases and room.seat_of(browser) is None:
        limits.WRONG_CODES.check(address)
    return room
