"""Pieces of a page's HTML, kept by the facts that they show. A move changes only a few."""

import re
from collections.abc import Hashable
from functools import cache, lru_cache
from typing import Any

from django.template.loader import get_template
from markupsafe import Markup

BOARD = "piggame/board/fragments.html"
LONGEST_KEPT_NAME = 500  # one that was refused is shown again, and may be any length


@lru_cache(maxsize=8192)
def fragment(language: str, template: str, macro: str, *facts: Hashable) -> Markup:
    """What a template's macro draws for these facts. `language` must be the active one."""
    return Markup(getattr(_macros_of(template), macro)(*facts))


def filled(language: str, template: str, macro: str, *facts: Hashable, **gaps: str) -> Markup:
    """A fragment that is kept with gaps for what differs each time, which is given as HTML."""
    parts = _parts(language, template, macro, facts, tuple(gaps)).copy()
    parts[1::2] = [gaps[name] for name in parts[1::2]]
    return Markup("".join(parts))


def piece(language: str, macro: str, *facts: Hashable) -> Markup:
    """A fragment of the board itself."""
    return fragment(language, BOARD, macro, *facts)


@lru_cache(maxsize=4096)
def _parts(
    language: str, template: str, macro: str, facts: tuple[Hashable, ...], gaps: tuple[str, ...]
) -> list[str]:
    """HTML and the names of gaps, in turns. Nobody's escaped text can hold a gap's mark."""
    marks = {name: Markup(f"<!--gap {name}-->") for name in gaps}
    return re.split(r"<!--gap (\w+)-->", getattr(_macros_of(template), macro)(*facts, **marks))


@cache
def _macros_of(template: str) -> Any:
    return get_template(template).template.module  # type: ignore[attr-defined]
