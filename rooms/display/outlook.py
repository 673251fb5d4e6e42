"""The part of a room that changes with the clock alone, and so without a new revision."""

from datetime import datetime, timedelta
from typing import NamedTuple, Self

from rooms.state import RoomState

NEWS_LASTS = timedelta(seconds=45)
REACTION_LASTS = timedelta(seconds=4)


class Outlook(NamedTuple):
    """Seats are given by id. When a room's outlook changes, its pages are drawn again."""

    away: tuple[int, ...]
    removable: tuple[int, ...]
    may_be_lost: tuple[int, ...]
    reacting: tuple[int, ...]
    host: int | None
    needs_stand_in: bool
    is_stalled: bool
    has_news: bool
    watchers: int

    @classmethod
    def of(cls, room: RoomState, now: datetime) -> Self:
        away = [seat for seat in room.seats if not room.is_present(seat, now)]
        host = room.acting_host(now)
        return cls(
            away=tuple(seat.id for seat in away),
            removable=tuple(seat.id for seat in room.seats if room.can_be_removed(seat, now)),
            may_be_lost=tuple(seat.id for seat in away if room.may_have_lost_seat(seat, now)),
            reacting=tuple(
                seat.id
                for seat in room.seats
                if seat.reaction and now < seat.reacted_at + REACTION_LASTS
            ),
            host=host.id if host else None,
            needs_stand_in=room.needs_stand_in(now),
            is_stalled=room.is_stalled(now),
            has_news=bool(room.news) and now < room.news_at + NEWS_LASTS,
            watchers=len(room.watchers(now)),
        )
