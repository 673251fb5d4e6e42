"""The sheet's page, and the parts of it that change as a person types."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from markupsafe import Markup

from guide.sheet.boxes import Cause, Fault
from guide.sheet.forms import SheetForm
from guide.sheet.scoring import Sheet, score
from guide.sheet.unused import Unused
from piggame.display.figures import number
from piggame.display.html import isolated, sentence

_MOST_LISTED = 100
_FAULTS = {
    Cause.MISSING: _("This turn is missing."),
    Cause.TOO_LONG: _("A box has room for %(most)s characters."),
    Cause.SHEET_IS_FULL: _("A sheet has room for %(most)s characters."),
    Cause.NOT_A_DIE: _("“%(text)s” is not a die. Type 1 to 6."),
    Cause.NO_SUCH_FACE: _("A die has no %(face)s. Type each roll, not the total."),
    Cause.NO_DICE: _("Type the dice of this turn."),
    Cause.AFTER_BUST: _("A 1 ends the turn, so no die can follow it."),
    Cause.HELD_AFTER_BUST: _("A 1 leaves nothing to hold."),
    Cause.ALREADY_WON: _("The game was won in round %(round)s. Was the target %(target)s?"),
}


def page(
    request: HttpRequest,
    form: SheetForm,
    sheet: Sheet,
    problem: str = "",
    status: int = 400,
    unused: Sequence[Unused] = (),
) -> HttpResponse:
    """`status` is that of the problem, if there is one."""
    other_targets = ((each, t) for each in unused for t in each.targets if t != sheet.target)
    context = _context(form, sheet) | {
        "problem": problem,
        "other_target": next(other_targets, None),
        "quoted": quoted,
        "unused": unused[:_MOST_LISTED],
        "more_unused": len(unused[_MOST_LISTED:]),
    }
    return render(request, "guide/sheet/page.html", context, status=status if problem else 200)


def changes(request: HttpRequest, form: SheetForm) -> HttpResponse:
    """No box is among them, unless the columns change: someone may be typing in it."""
    has_new_columns = form.data.get("columns") != str(form.sheet.players)
    context = _context(form, form.sheet, 0 if has_new_columns else len(form.boxes)) | {
        "has_new_columns": has_new_columns
    }
    return render(request, "guide/sheet/changes.html", context)


def explain(fault: Fault) -> Markup:
    values = {
        key: isolated(Truncator(value).chars(20)) if isinstance(value, str) else number(value)
        for key, value in fault.values.items()
    }
    return sentence(str(_FAULTS[fault.cause]), **values)


def quoted(unused: Unused) -> Markup:
    pieces = (
        Markup("<mark>%s</mark>") % text if is_unused else text
        for text, is_unused in unused.pieces()
    )
    return isolated(Markup().join(pieces))


def _context(form: SheetForm, sheet: Sheet, boxes_shown: int = 0) -> dict[str, Any]:
    scored = score(sheet, boxes_shown)
    names = [
        Truncator(name.strip()).chars(40) or gettext("Player %(number)s") % {"number": seat + 1}
        for seat, name in enumerate(sheet.seated_names)
    ]
    return {
        "form": form,
        "sheet": sheet,
        "scored": scored,
        "names": names,
        "name_errors": form.name_errors(sheet),
        "differences": list(scored.differences())[:_MOST_LISTED],
        "explain": explain,
    }
