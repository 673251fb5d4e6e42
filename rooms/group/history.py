"""A class's finished games and contests. Each kind is numbered from 1."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.conf import settings
from msgspec.structs import replace

from rooms.core import lookup, past
from rooms.core.state import Finished
from rooms.group.contest_result import is_contest
from rooms.group.state import GroupState


class History:
    def __init__(self, group: GroupState) -> None:
        finished = past.games(group.code)
        self.games = _numbered(each for each in finished if not is_contest(each))
        self.contests = _numbered(filter(is_contest, finished))


def was_in(group: GroupState, browser: str) -> bool:
    return bool(group.former_seat_of(browser)) or group.code in lookup.codes_known_to(browser)


def seat_in(finished: Finished, group: GroupState, browser: str) -> int | None:
    """Where this browser's pupil played, on whatever device."""
    member = group.record_of(browser) or group.former_seat_of(browser)
    seats = (
        each.member
        for each in finished.players
        if each.browser == browser or (member and each.member == member.number)
    )
    return next(seats, None)


def kept_until(group: GroupState) -> datetime:
    """Unless the class is used again."""
    return group.changed_at + timedelta(days=settings.PIG_KEEP_DAYS)


def _numbered(finished: Iterable[Finished]) -> dict[int, Finished]:
    return {number: replace(each, number=number) for number, each in enumerate(finished, 1)}
