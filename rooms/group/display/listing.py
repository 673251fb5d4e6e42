"""The list of a class's games and contests."""

from datetime import datetime
from typing import NamedTuple

from rooms.core.state import Finished
from rooms.group import history
from rooms.group.contest_result import is_contest
from rooms.group.display.ranking import Ranking
from rooms.group.display.standings import Standings
from rooms.group.state import GroupState


class Listed(NamedTuple):
    is_contest: bool
    number: int
    finished_at: datetime
    players: int
    place: int | None  # the viewer's own
    score: int | None


def listing(past: history.History, group: GroupState, browser: str) -> list[Listed]:
    """The latest first."""
    finished = [*past.games.values(), *past.contests.values()]
    finished.sort(key=lambda each: each.finished_at, reverse=True)
    return [_listed(each, history.seat_in(each, group, browser)) for each in finished]


def _listed(finished: Finished, seat: int | None) -> Listed:
    place = score = None
    if is_contest(finished):
        ranked = Ranking(finished).of(seat)
        place = ranked.place if ranked else None
    elif seat is not None and (standing := Standings.of(finished).by_seat.get(seat)):
        place, score = standing.place, standing.score
    size = len(finished.players)
    return Listed(is_contest(finished), finished.number, finished.finished_at, size, place, score)
