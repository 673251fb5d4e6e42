"""A game's results as CSV: a row for each player, the best first."""

import csv
import io
import unicodedata

from django.utils.translation import gettext as _

from piggame.display.figures import number
from rooms.group.display.names import names_of
from rooms.group.state import GroupState

_FORMULA_STARTS = ("=", "+", "-", "@", "−")


def results_csv(group: GroupState) -> bytes:
    names, rounds = names_of(group.members), group.position.rounds
    scores = group.position.scores(group.seats)
    text = io.StringIO()
    # Where the comma is the decimal mark, Excel splits at semicolons. Quotes keep a name whole.
    separator = ";" if "," in number(0.5, 1) else ","
    sheet = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    headings = [_("Round %(round)s") % {"round": n} for n, _round in enumerate(rounds, 1)]
    sheet.writerow([_("Name"), _("Score"), *headings])
    for seat in sorted(scores, key=lambda seat: -scores[seat]):
        points = [each.points(seat) if seat in each.players else "" for each in rounds]
        sheet.writerow([_as_text(names[seat]), scores[seat], *points])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a local code page


def _as_text(name: str) -> str:
    """Spreadsheets read full-width signs as the plain ones."""
    return f"'{name}" if unicodedata.normalize("NFKC", name).startswith(_FORMULA_STARTS) else name
