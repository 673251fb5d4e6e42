"""What the people in a room are called, in the active language."""

from piggame.display.players import default_name, names_for
from rooms.core.state import Person
from rooms.seated.state import SeatedState, as_player


def names_in(room: SeatedState) -> dict[int, str]:
    """By member, and the same as on the board."""
    members = (*room.players, *(m for m in room.current if not m.plays), *room.removed)
    names = names_for(tuple(as_player(member, seat) for seat, member in enumerate(members)))
    return {member.number: name for member, name in zip(members, names, strict=True)}


def name_of(person: Person) -> str:
    return person.name or default_name(person.alias)
