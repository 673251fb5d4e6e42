"""Numbers, percentages, dates and lists, as the active language writes them."""

from collections.abc import Iterable
from datetime import date
from functools import cache

from babel import Locale, dates, lists, numbers
from django.conf import settings
from django.utils import translation
from markupsafe import Markup, escape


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
    """The day and the month: 25 Dec."""
    return dates.format_skeleton("MMMd", when, locale=_locale())


def listed(items: Iterable[object]) -> Markup:
    """Ana, Ben and Cy. An item that is not HTML already is escaped."""
    return Markup(lists.format_list([str(escape(each)) for each in items], locale=_locale()))


def either(items: Iterable[object]) -> str:
    """30, 50 or 100, as plain text."""
    return lists.format_list([str(each) for each in items], "or", _locale())


def _decimals(digits: int) -> str:
    return "." + "0" * digits if digits else ""


def _locale() -> Locale:
    return _locale_of(translation.get_language() or settings.LANGUAGE_CODE)


@cache
def _locale_of(language: str) -> Locale:
    # Our English is British: "25 Dec", and no comma before "and".
    return Locale.parse("en_GB" if language == "en" else translation.to_locale(language))
