"""A table as a CSV file that opens rightly in the viewer's own spreadsheet program."""

import csv
import io
import unicodedata
from collections.abc import Iterable

from babel import Locale, numbers
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from piggame.web.languages import device_locale

Cell = str | int | float | None
Rows = Iterable[Iterable[Cell]]

_FORMULA_STARTS = ("=", "+", "-", "@", "−", "\t", "\r")
_SWISS = {"CH", "LI"}  # a decimal point, and yet semicolons


def download(request: HttpRequest, file_name: str, rows: Rows) -> HttpResponse:
    return HttpResponse(
        as_csv(rows, device_locale(request)),
        "text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, file_name)},
    )


def as_csv(rows: Rows, locale: Locale) -> bytes:
    """Text is quoted and never read as a formula. A float has up to six decimals."""
    text = io.StringIO()
    sheet = csv.writer(text, delimiter=_separator(locale), quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerows([_written(cell, locale) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a local code page


def _separator(locale: Locale) -> str:
    """Where the comma is the decimal mark, Excel splits at semicolons."""
    return ";" if numbers.get_decimal_symbol(locale) == "," or locale.territory in _SWISS else ","


def _written(cell: Cell, locale: Locale) -> Cell:
    if isinstance(cell, float):
        return numbers.format_decimal(round(cell, 6) or 0, "0.######", locale)
    # Spreadsheets read full-width signs as the plain ones.
    if isinstance(cell, str) and unicodedata.normalize("NFKC", cell).startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell
