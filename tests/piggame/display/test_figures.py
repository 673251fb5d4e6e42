from datetime import UTC, date, datetime

import pytest
from django.utils import timezone, translation

from piggame.display import figures
from piggame.display.html import isolated


@pytest.mark.parametrize(
    ("language", "number", "percent", "day", "listed"),
    [
        ("en", "1,234.5", "53.1%", "5 Mar", "a, b and c"),
        ("en-us", "1,234.5", "53.1%", "Mar 5", "a, b and c"),
        ("es-mx", "1,234.5", "53.1%", "5 mar", "a, b y c"),
        ("es-es", "1.234,5", "53,1\xa0%", "5 mar", "a, b y c"),
        ("de", "1.234,5", "53,1\xa0%", "5. März", "a, b und c"),
        ("fr", "1\u202f234,5", "53,1\xa0%", "5 mars", "a, b et c"),
        ("zh-hans", "1,234.5", "53.1%", "3月5日", "a、b和c"),
    ],
)
def test_figures_follow_the_language_and_the_region(language, number, percent, day, listed):
    with translation.override(language):
        assert figures.number(1234.5, 1) == number
        assert figures.percent(0.5306) == percent
        assert figures.day(date(2026, 3, 5)) == day
        assert figures.listed("abc") == listed


def test_only_a_certainty_is_shown_as_one():
    shown = [figures.percent(chance, 0) for chance in (0, 0.0001, 0.9999, 1)]
    assert shown == ["0%", "1%", "99%", "100%"]


def test_a_figure_that_rounds_to_nothing_has_no_sign():
    shown = [figures.number(value, 1, signed=True) for value in (-0.04, 0.26, -3)]
    assert shown == ["0.0", "+0.3", "−3.0"]


def test_a_list_keeps_names_as_text():
    assert "<b>" not in figures.listed([isolated("<b>{0}"), "<b>"])


@pytest.mark.parametrize(
    ("language", "zone", "shown"),
    [
        ("en", "UTC", "5 Mar, 02:30 UTC"),
        ("en-us", "America/Los_Angeles", "Mar 4, 6:30\u202fPM"),
        ("en-gb", "Asia/Kolkata", "5 Mar, 08:00"),
    ],
)
def test_a_moment_is_told_by_the_viewers_own_clock(language, zone, shown):
    when = datetime(2026, 3, 5, 2, 30, tzinfo=UTC)
    with translation.override(language), timezone.override(zone):
        assert figures.moment(when) == shown
        assert figures.day(when) == shown.partition(",")[0]
