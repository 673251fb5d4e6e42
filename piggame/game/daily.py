"""How far a browser has got with each day's five puzzles, and its streak of days."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from enum import auto

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from piggame.engine import puzzles
from piggame.models import PracticeDay
from piggame.web.clock import has_passed
from piggame.web.refusals import Cause, Refusal

_DAY = timedelta(days=1)
_LONG_BREAK_SECONDS = 3 * 3600  # after one, yesterday's unfinished set gives way to today's


class DailyCause(Cause):
    DAY_IS_OVER = auto()


@dataclass(frozen=True)
class Progress:
    day: date
    marks: tuple[bool, ...]  # whether each answer so far was right
    streak: int  # finished days in a row, up to this one or else the one before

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
    def next_day_begins(self) -> datetime:
        return datetime.combine(self.day + _DAY, time.min, UTC)


def today() -> date:
    """One date for the whole world, so that everyone has the same five."""
    return timezone.now().date()


def is_open(day: date) -> bool:
    """Yesterday's stay open, for whoever was in the middle of them at midnight."""
    return timedelta() <= today() - day <= _DAY


def current(browser: str) -> Progress:
    """Today's five, unless this browser is still in the middle of yesterday's."""
    day = today()
    rows = _rows(browser, since=day - 2 * _DAY, until=day)
    last = rows.get(day - _DAY)
    if last and day not in rows and _is_under_way(last):
        return _progress(last.day, rows)
    return _progress(day, rows)


def progress(browser: str, day: date) -> Progress:
    return _progress(day, _rows(browser, since=day - _DAY, until=day))


def answer(browser: str, day: date, number: int, *, holding: bool) -> None:
    """Counts the first answer to the day's next puzzle, numbered from 1, and ignores any other."""
    if not is_open(day):
        raise Refusal(DailyCause.DAY_IS_OVER)
    before = progress(browser, day)
    if before.finished or number != before.answered + 1:
        return
    is_right = puzzles.of_the_day(day)[before.answered].accepts(holding=holding)
    streak = before.streak + 1 if number == puzzles.PER_DAY else 0
    days, marks = PracticeDay.objects.filter(browser=browser), _written(before.marks)
    with transaction.atomic():
        PracticeDay.objects.get_or_create(browser=browser, day=day)
        days.filter(day=day, marks=marks).update(
            marks=marks + _written((is_right,)), streak=streak, answered_at=timezone.now()
        )
        if streak:  # yesterday's, if finished after today's, join the two
            days.filter(day=day + _DAY, streak__gt=0).update(streak=streak + 1)


def stale(cutoff: datetime) -> QuerySet[PracticeDay]:
    """What pruning may clear: the days before the cutoff on which no streak still rests."""
    return PracticeDay.objects.filter(day__lt=min(cutoff.date(), today() - 2 * _DAY))


def forget(browser: str) -> None:
    PracticeDay.objects.filter(browser=browser).delete()


def _is_under_way(row: PracticeDay) -> bool:
    broke_off = has_passed(_LONG_BREAK_SECONDS, since=row.answered_at, now=timezone.now())
    return len(row.marks) < puzzles.PER_DAY and not broke_off


def _rows(browser: str, since: date, until: date) -> dict[date, PracticeDay]:
    rows = PracticeDay.objects.filter(browser=browser, day__range=(since, until))
    return {row.day: row for row in rows}


def _progress(day: date, rows: dict[date, PracticeDay]) -> Progress:
    row, row_before = rows.get(day, PracticeDay()), rows.get(day - _DAY, PracticeDay())
    marks = tuple(mark == "1" for mark in row.marks)
    return Progress(day, marks, row.streak or row_before.streak)


def _written(marks: tuple[bool, ...]) -> str:
    return "".join(str(int(mark)) for mark in marks)
