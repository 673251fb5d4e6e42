"""The language switch."""

from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest

from piggame.web.languages import PARAMETER, tag_of


class Language(NamedTuple):
    tag: str
    name: str  # in itself
    query: str  # of this same page, in it


def languages(request: HttpRequest) -> list[Language]:
    query = request.GET.copy()
    query.pop(PARAMETER, None)
    rest = f"&{query.urlencode()}" if query else ""
    # First, since the end of one of our links is kept for whatever gets stuck on it.
    return [
        Language(tag_of(code), name, f"?{PARAMETER}={tag_of(code)}{rest}")
        for code, name in settings.LANGUAGES
    ]
