"""How far a browser has got with each day's five puzzles, and its streak of days.

Days are the player's own, by the current time zone. Everyone with one date has the same five.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from enum import auto

from django.db.models import Q, QuerySet
from django.utils import timezone

from piggame.actions import writer
from piggame.actions.batch import Batch
from piggame.engine import puzzles
from piggame.models import PracticeDay
from piggame.web.clock import has_passed
from piggame.web.refusals import Cause, Missing

_DAY = timedelta(days=1)
_FURTHEST_AHEAD = timedelta(hours=14)  # of UTC, of any time zone
_REACH = 3 * _DAY  # back to the day on which a streak may rest, after the longest flight east
_LONG_BREAK = timedelta(hours=3)  # after one, yesterday's unfinished set gives way to today's


class DailyCause(Cause):
    NOT_OUT_YET = auto()


@dataclass(frozen=True)
class Progress:
    day: date
    marks: tuple[bool, ...]  # whether each answer so far was right
    streak: int  # finished days in a row, as it stands today

    @property
    def answered(self) -> int:
        return len(self.marks)

    @property
    def score(self) -> int:
        return sum(self.marks)

    @property
    def finished(self) -> bool:
        return self.answered == puzzles.PER_DAY

    @property
    def is_today(self) -> bool:
        return self.day == timezone.localdate()

    @property
    def next_day_begins(self) -> datetime:
        return _end_of(self.day)


def current(browser: str) -> Progress:
    """Today's five, unless this browser is still in the middle of yesterday's."""
    today = timezone.localdate()
    rows = _rows(browser, today)
    last = rows.get(today - _DAY)
    is_carrying_on = last and today not in rows and _is_under_way(last)
    return _progress(today - _DAY if is_carrying_on else today, rows)


def progress(browser: str, day: date) -> Progress:
    """A friend's link may name any day that has begun somewhere."""
    if day > (timezone.now() + _FURTHEST_AHEAD).date():
        raise Missing(DailyCause.NOT_OUT_YET)
    return _progress(day, _rows(browser, day))


def answer(browser: str, day: date, number: int, *, holding: bool) -> None:
    """Counts the first answer to the day's next puzzle, numbered from 1, and ignores any other."""
    before = progress(browser, day)
    if before.finished or number != before.answered + 1:
        return
    is_right = puzzles.of_the_day(day)[before.answered].accepts(holding=holding)
    zone = timezone.get_current_timezone()

    def mark(_: Batch) -> None:
        with timezone.override(zone):
            _mark(browser, day, number, is_right=is_right)

    writer.write(mark)


def stale(cutoff: datetime) -> QuerySet[PracticeDay]:
    """What pruning may clear: the days before the cutoff on which no streak still rests."""
    earliest_today = timezone.now().date() - _DAY
    return PracticeDay.objects.filter(day__lt=min(cutoff.date(), earliest_today - _REACH))


def forget(browser: str) -> None:
    PracticeDay.objects.filter(browser=browser).delete()


def _mark(browser: str, day: date, number: int, *, is_right: bool) -> None:
    row, _ = PracticeDay.objects.select_for_update().get_or_create(
        browser=browser, day=day, defaults={"answered_at": timezone.now()}
    )
    if len(row.marks) != number - 1:
        return
    row.marks += str(int(is_right))
    if _is_in_time(day, timezone.now()):
        row.answered_at = timezone.now()
    row.save()
    # An old link can be played, but does not mend a streak.
    is_recent = day >= timezone.localdate() - _DAY and _is_in_time(day, row.answered_at)
    if number == puzzles.PER_DAY and is_recent:
        _add_to_streak(browser, day)


def _add_to_streak(browser: str, day: date) -> None:
    """Later days may be finished already, as after a flight west, and then they count on."""
    rows = list(_rows(browser, day).values())
    for index, row in enumerate(rows):
        if row.day == day or (row.day > day and row.streak):
            row.streak = _streak_on(row.day, rows[:index]) + 1
            row.save(update_fields=["streak"])


def _streak_on(day: date, rows: Iterable[PracticeDay]) -> int:
    """The longest of these that is still alive on that day.

    A flight east can skip a date. So a set also counts as of the day on which it was played, by
    the calendar of the place where the player is now.
    """
    alive = (row for row in rows if max(row.day, timezone.localdate(row.answered_at)) >= day - _DAY)
    return max((row.streak for row in alive), default=0)


def _is_under_way(row: PracticeDay) -> bool:
    broke_off = has_passed(_LONG_BREAK.total_seconds(), since=row.answered_at, now=timezone.now())
    is_unfinished = len(row.marks) < puzzles.PER_DAY
    return is_unfinished and _is_in_time(row.day, row.answered_at) and not broke_off


def _is_in_time(day: date, when: datetime) -> bool:
    """A day lasts a little past midnight, for whoever had its five open then."""
    return when < _end_of(day) + _LONG_BREAK


def _end_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day + _DAY, time.min)).astimezone(UTC)


def _rows(browser: str, day: date) -> dict[date, PracticeDay]:
    """That day's, and those that bear on the streak, in order."""
    wanted = Q(day=day) | Q(day__gte=timezone.localdate() - _REACH)
    rows = PracticeDay.objects.filter(wanted, browser=browser).order_by("day")
    return {row.day: row for row in rows}


def _progress(day: date, rows: dict[date, PracticeDay]) -> Progress:
    marks = tuple(mark == "1" for mark in rows.get(day, PracticeDay()).marks)
    return Progress(day, marks, _streak_on(timezone.localdate(), rows.values()))
