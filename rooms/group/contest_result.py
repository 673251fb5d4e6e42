"""What is kept of a contest, and how it is worked out."""

from collections.abc import Mapping
from typing import Self

import msgspec

from piggame.engine.contest import Tally, Yardstick, contest, showdown
from piggame.engine.opponents import opponent
from rooms.core.state import Finished

_KIND = "contest"


class Entrant(msgspec.Struct, frozen=True):
    member: int
    design: str  # its key
    place: int
    mean_chance: float
    beaten: tuple[int, ...]  # members


class Final(msgspec.Struct, frozen=True):
    """The best strategy against the next best, exactly and with real dice."""

    members: tuple[int, int]
    chance: float
    tallies: tuple[Tally, ...]


class ContestResult(msgspec.Struct, frozen=True, tag_field="kind", tag=_KIND):
    entrants: tuple[Entrant, ...]  # the best first
    yardsticks: tuple[Yardstick, ...]
    final: Final

    @classmethod
    def of(cls, finished: Finished) -> Self:
        return msgspec.convert(finished.played, cls)


def is_contest(finished: Finished) -> bool:
    return finished.played.get("kind") == _KIND


def work_out(entries: Mapping[int, str], seed: int) -> ContestResult:
    """Slow work. `entries` are the keys of designs, by member."""
    members, designs = list(entries), [opponent(key) for key in entries.values()]
    outcome = contest(designs)
    entrants = tuple(
        Entrant(members[entry], designs[entry].key, place, mean, tuple(members[n] for n in beaten))
        for entry, place, mean, beaten in outcome.standings
    )
    best, *others = (each.entry for each in outcome.standings)
    # A strategy against itself would show nothing.
    rival = next((each for each in others if designs[each] != designs[best]), others[0])
    tallies = tuple(showdown(designs[best], designs[rival], seed))
    final = Final((members[best], members[rival]), outcome.chances[best][rival], tallies)
    return ContestResult(entrants, tuple(outcome.yardsticks), final)
