"""Numbers, percentages, dates and lists, as the active language and region write them."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from babel import Locale, dates, lists, numbers
from django.conf import settings
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from markupsafe import Markup, escape

from piggame.web.languages import locale_of, without_region


def number(value: float, digits: int = 0, *, signed: bool = False) -> str:
    rounded = round(value, digits) or 0  # never -0
    pattern = "#,##0" + _decimals(digits)
    if signed and rounded:
        pattern = f"+{pattern};−{pattern}"
    return numbers.format_decimal(rounded, pattern, _locale())


def percent(chance: float, digits: int = 1) -> str:
    """Never rounds what is still open to 0% or 100%."""
    least = 10 ** -(digits + 2)
    shown = min(max(chance, least), 1 - least) if 0 < chance < 1 else chance
    locale = _locale()
    pattern = locale.percent_formats[None].pattern.replace("0", "0" + _decimals(digits))
    return numbers.format_percent(shown, pattern, locale)


def day(when: date) -> str:
    """The day and the month: 25 Dec. A moment falls on the viewer's own day."""
    if isinstance(when, datetime):
        when = timezone.localdate(when)
    return dates.format_skeleton("MMMd", when, locale=_locale())


def moment(when: datetime) -> str:
    """25 Dec, 14:05, in the viewer's time zone. UTC says so, as it may only be our default."""
    zone = timezone.get_current_timezone()
    values = {"day": day(when), "time": dates.format_time(when, "short", zone, _locale())}
    if timezone.get_current_timezone_name() == "UTC":
        return _("%(day)s, %(time)s UTC") % values
    # Translators: a date and a time of day, as in "25 Dec, 14:05".
    return _("%(day)s, %(time)s") % values


def ago(when: datetime) -> str:
    """3 hours ago."""
    since = timezone.now() - when
    if since < timedelta(minutes=1):
        return _("just now")
    return dates.format_timedelta(-since, threshold=1, add_direction=True, locale=_wording())


def listed(items: Iterable[object]) -> Markup:
    """Ana, Ben and Cy. An item that is not HTML already is escaped."""
    return Markup(lists.format_list([str(escape(each)) for each in items], locale=_wording()))


def either(items: Iterable[object]) -> str:
    """30, 50 or 100, as plain text."""
    return lists.format_list([str(each) for each in items], "or", _wording())


def _decimals(digits: int) -> str:
    return "." + "0" * digits if digits else ""


def _locale() -> Locale:
    return locale_of(_language())


def _wording() -> Locale:
    """A list is part of a sentence, which reads the same in every region."""
    return locale_of(without_region(_language()))


def _language() -> str:
    return translation.get_language() or settings.LANGUAGE_CODE
