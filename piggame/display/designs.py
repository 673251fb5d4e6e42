"""A designed strategy, in words."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from piggame.engine.opponents import Design


def design_sentence(design: Design) -> str:
    """Plain text: a short sentence for each part that has an effect."""
    first, *others = _sentences(design)
    for following in others:
        # Translators: two whole sentences. Leave out the space if your language has none there.
        joined = pgettext("two sentences", "%(first)s %(following)s")
        first = joined % {"first": first, "following": following}
    return first


def _sentences(design: Design) -> Iterator[str]:
    parts = {"points": design.hold_at, "rolls": design.rolls}
    if design.hold_at and design.rolls:
        yield (
            ngettext(
                "Hold at %(points)s, or after %(rolls)s roll.",
                "Hold at %(points)s, or after %(rolls)s rolls.",
                design.rolls,
            )
            % parts
        )
    elif design.hold_at:
        yield _("Hold at %(points)s.") % parts
    elif design.rolls:
        yield (
            ngettext("Hold after %(rolls)s roll.", "Hold after %(rolls)s rolls.", design.rolls)
            % parts
        )
    else:
        yield _("Keep rolling until holding wins.")
        return
    if design.hold_at and design.chase:
        yield ngettext(
            "Aim 1 higher for every %(points)s point behind, and lower when ahead.",
            "Aim 1 higher for every %(points)s points behind, and lower when ahead.",
            design.chase,
        ) % {"points": design.chase}
    if design.race_from:
        yield _("Once anyone has %(points)s, roll for the win.") % {"points": design.race_from}
