"""Who is ahead. The big screen never shows who is last."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple, Self

from piggame.engine.group import GroupPosition, places
from rooms.core.state import Finished
from rooms.group.display.names import names_at_the_end
from rooms.group.state import Played

MOST_LEADERS = 5
_PODIUM_PLACES = 3


class Standing(NamedTuple):
    seat: int
    name: str
    score: int
    place: int


class Step(NamedTuple):
    """One place on the podium, and everyone who shares it."""

    place: int
    score: int
    players: list[Standing]


class Standings:
    def __init__(self, position: GroupPosition, names: Mapping[int, str]) -> None:
        self.names = names  # with any who came too late for a round
        played = position.seats
        scores = position.scores(seat for seat in names if seat in played)
        self.by_seat = {
            seat: Standing(seat, names[seat], scores[seat], place)
            for seat, place in places(scores).items()
        }
        lowest = min(scores.values(), default=0)
        self._ahead = [each for each in self.by_seat.values() if each.score > lowest]

    @classmethod
    def of(cls, finished: Finished) -> Self:
        return cls(Played.of(finished).position, names_at_the_end(finished))

    def score(self, seat: int) -> int:
        return self.by_seat[seat].score if seat in self.by_seat else 0

    @property
    def winners(self) -> list[Standing]:
        return [each for each in self.by_seat.values() if each.place == 1]

    @property
    def leaders(self) -> list[Standing]:
        return self._ahead[:MOST_LEADERS]

    @property
    def more_tied(self) -> int:
        """How many share the last leader's place, and do not fit."""
        return sum(each.place <= MOST_LEADERS for each in self._ahead[MOST_LEADERS:])

    @property
    def podium(self) -> list[Step]:
        shown = [each for each in self._ahead if each.place <= _PODIUM_PLACES] or self.winners
        steps = groupby(shown, lambda each: (each.place, each.score))
        return [Step(place, score, list(players)) for (place, score), players in steps]
