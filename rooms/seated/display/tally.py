"""What is said beside a room's tally."""

from collections.abc import Sequence

from markupsafe import Markup

from piggame.display.series import better_choices
from piggame.engine.rules import MIN_PLAYERS
from rooms.core.state import MemberState
from rooms.seated.display.names import names_in
from rooms.seated.state import SeatedState


def better_chooser(room: SeatedState, players: Sequence[MemberState]) -> Markup:
    """Of two, over their games against each other. Blank for any other number."""
    names = names_in(room)
    numbers = sorted(each.number for each in players if each.number in names)
    if not len(numbers) == len(players) == MIN_PLAYERS:
        return Markup()
    return better_choices(room.series_between(*numbers), *(names[each] for each in numbers))
