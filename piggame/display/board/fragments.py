"""Pieces of a board's HTML, kept by the facts that they show. A move changes only a few."""

from collections.abc import Hashable
from functools import cache, lru_cache
from typing import Any

from django.template.loader import get_template
from markupsafe import Markup


@lru_cache(maxsize=8192)
def fragment(language: str, template: str, macro: str, *facts: Hashable) -> Markup:
    """What a template's macro draws for these facts. `language` must be the active one."""
    return Markup(getattr(_macros_of(template), macro)(*facts))


def piece(language: str, macro: str, *facts: Hashable) -> Markup:
    """A fragment of the board itself."""
    return fragment(language, "piggame/board/fragments.html", macro, *facts)


@cache
def _macros_of(template: str) -> Any:
    return get_template(template).template.module  # type: ignore[attr-defined]
