"""A series of two-player games with the dice taken out, in words."""

from django.utils.translation import gettext as _
from markupsafe import Markup

from piggame.display.html import isolated, sentence
from piggame.engine.series import EVEN, Series

_HAIR = 0.005  # what would be shown as 50 in 100


def better_choices(series: Series, first: str, second: str) -> Markup:
    """Who has chosen better, for any reader. `series` is `first`'s. Blank with no games."""
    if not series.games:
        return Markup()
    if abs(series.mean - EVEN) < _HAIR:
        return sentence(_("Over this series, both have chosen about equally well."))
    if series.leader:
        said = _("Over this series, %(name)s has made the better choices.")
    else:
        said = _("So far %(name)s has made the better choices, but it is too early to be sure.")
    return sentence(said, name=isolated(first if series.mean > EVEN else second))
