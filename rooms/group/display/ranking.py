"""A finished contest, in words. The big screen never shows who was last."""

from typing import NamedTuple

from piggame.display.designs import design_sentence
from piggame.display.opponents import opponent_name
from piggame.engine.opponents import Design, opponent
from rooms.core.state import Finished
from rooms.group.contest_result import ContestResult, Entrant
from rooms.group.display.names import names_at_the_end
from rooms.group.display.standings import MOST_LEADERS

_EVEN = 0.5


class Ranked(NamedTuple):
    seat: int
    name: str
    place: int
    mean_chance: float
    strategy: str
    beaten: list[str]


class Guest(NamedTuple):
    """One of our computers, had it joined in."""

    key: str
    name: str
    place: int


def design_of(key: str) -> Design:
    design = opponent(key)
    assert isinstance(design, Design)
    return design


class Ranking:
    def __init__(self, finished: Finished) -> None:
        result = ContestResult.of(finished)
        self._names = names_at_the_end(finished)
        self._entrants = {each.member: each for each in result.entrants}
        last = result.entrants[-1].place
        ahead = [each for each in result.entrants if each.place < last]
        self._shown = ahead or list(result.entrants)  # when all tie, nobody is last
        self.size = len(result.entrants)
        self.final = result.final
        self.guests = [
            Guest(key, opponent_name(key), place) for key, place, _mean in result.yardsticks
        ]

    def of(self, seat: int | None) -> Ranked | None:
        return self._ranked(self._entrants[seat]) if seat in self._entrants else None

    @property
    def leaders(self) -> list[Ranked]:
        return [self._ranked(each) for each in self._shown[:MOST_LEADERS]]

    @property
    def more_tied(self) -> int:
        """How many share the last leader's place, and do not fit."""
        return sum(each.place <= MOST_LEADERS for each in self._shown[MOST_LEADERS:])

    @property
    def finalists(self) -> list[Ranked | None]:
        """None stands for one who was last."""
        shown = {each.member for each in self._shown}
        return [self.of(seat) if seat in shown else None for seat in self.final.members]

    @property
    def is_leader_the_underdog(self) -> bool:
        return round(self.final.chance, 3) < _EVEN  # as it is shown

    def _ranked(self, entrant: Entrant) -> Ranked:
        return Ranked(
            seat=entrant.member,
            name=self._names[entrant.member],
            place=entrant.place,
            mean_chance=entrant.mean_chance,
            strategy=design_sentence(design_of(entrant.design)),
            beaten=[self._names[seat] for seat in entrant.beaten],
        )
