"""What the people in a room are called, in the active language."""

from piggame.display.players import default_name, names_for
from rooms.state import Person, RoomState


def names_in(room: RoomState) -> dict[int, str]:
    """By seat id, and the same as on the board."""
    seats = (*room.seats, *room.removed)
    names = names_for(tuple(seat.as_player(number) for number, seat in enumerate(seats)))
    return {seat.id: name for seat, name in zip(seats, names, strict=True)}


def name_of(person: Person) -> str:
    return person.name or default_name(person.pet)
