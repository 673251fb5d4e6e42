"""Pieces of a board's HTML, kept by the facts that they show. A move changes only a few."""

from collections.abc import Hashable
from functools import cache, lru_cache
from typing import Any

from django.template.loader import get_template
from markupsafe import Markup

BOARD = "piggame/board/fragments.html"
LONGEST_KEPT_NAME = 500  # one that was refused is shown again, and may be any length
_STAMP, _MOMENT = Markup("<!--stamp-->"), Markup("<!--moment-->")


@lru_cache(maxsize=8192)
def fragment(language: str, template: str, macro: str, *facts: Hashable) -> Markup:
    """What a template's macro draws for these facts. `language` must be the active one."""
    return Markup(getattr(_macros_of(template), macro)(*facts))


def stamped_fragment(
    language: str, template: str, macro: str, facts: Hashable, stamp: Markup, moment: str = ""
) -> Markup:
    """A fragment that is kept with gaps for a page's own hidden fields, which are given as HTML."""
    gaps = (_STAMP, _MOMENT) if moment else (_STAMP,)
    kept = str(fragment(language, template, macro, facts, *gaps))
    return Markup(kept.replace(_STAMP, stamp).replace(_MOMENT, moment))


def piece(language: str, macro: str, *facts: Hashable) -> Markup:
    """A fragment of the board itself."""
    return fragment(language, BOARD, macro, *facts)


@cache
def _macros_of(template: str) -> Any:
    return get_template(template).template.module  # type: ignore[attr-defined]
