"""The language switch."""

from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest

from piggame.web.languages import PARAMETER, SWITCH, query_of, tag_of


class Language(NamedTuple):
    tag: str
    name: str  # in itself
    query: str  # of this same page, in it


def languages(request: HttpRequest) -> list[Language]:
    rest = f"&{query}" if (query := query_of(request)) else ""
    # First, since the end of one of our links is kept for whatever gets stuck on it.
    return [
        Language(tag_of(code), name, f"?{PARAMETER}={tag_of(code)}&{SWITCH}{rest}")
        for code, name in settings.LANGUAGES
    ]
