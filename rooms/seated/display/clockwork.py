"""The part of a room that changes with the clock alone, and so without a new revision."""

from datetime import datetime
from typing import Self

from msgspec import Struct

from piggame.web.clock import has_passed
from rooms.seated.state import SeatedState

NEWS_SECONDS = 45
REACTION_SECONDS = 4


class Clockwork(Struct, frozen=True):
    """Members are given by number. When any of it changes, the room's pages are drawn again."""

    away: tuple[int, ...]
    # These three follow from being away for long enough.
    walked_out: tuple[int, ...]
    may_be_lost: tuple[int, ...]
    borrower: int | None
    reacting: tuple[int, ...]
    is_move_overdue: bool
    needs_stand_in: bool
    is_stalled: bool
    has_news: bool
    watchers: int  # only a lobby shows it

    @classmethod
    def of(cls, room: SeatedState, now: datetime) -> Self:
        away = [seat for seat in room.current if not room.is_present(seat, now)]
        host, news = room.acting_host(now) if away else None, room.news
        return cls(
            away=tuple([seat.number for seat in away]),
            walked_out=tuple([seat.number for seat in away if room.has_walked_out(seat, now)]),
            may_be_lost=tuple([seat.number for seat in away if room.may_have_lost_seat(seat, now)]),
            borrower=host.number if host and not host.is_host else None,
            reacting=tuple(
                seat.number
                for seat in room.current
                if seat.reacted_at
                and not has_passed(REACTION_SECONDS, since=seat.reacted_at, now=now)
            ),
            is_move_overdue=room.is_move_overdue(now),
            needs_stand_in=room.needs_stand_in(now),
            is_stalled=room.is_stalled(now),
            has_news=news is not None and not has_passed(NEWS_SECONDS, since=news.at, now=now),
            watchers=len(room.watchers(now)) if room.in_lobby else 0,
        )
