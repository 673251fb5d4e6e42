"""Each viewer's language and region, as one of Django's language codes, such as es-mx.

The language is by `?lang=`, then a cookie, then Accept-Language. The region is the browser's.
Since `get_language()` gives both, whatever is kept by language is kept by region too.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

from babel import Locale, localedata
from babel.core import get_global, parse_locale
from django.conf import settings
from django.core.exceptions import TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.encoding import escape_uri_path
from django.utils.http import escape_leading_slashes, parse_header_parameters

from piggame.web import cookies

PARAMETER = "lang"
SWITCH = "switch"  # beside it in the language menu's links
_LONGEST = 300  # characters that are read of a header, a cookie or the parameter


class _Tag(NamedTuple):
    language: str  # with its script, where it has several: zh-hans
    region: str = ""


def language_of(request: HttpRequest) -> str:
    """What to give to `translation.override`, and to keep drawn HTML by."""
    kept = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    return _negotiate(_asked_for(request) or _ours(kept[:_LONGEST]), _header(request))


def without_region(language: str) -> str:
    return language if language in dict(settings.LANGUAGES) else language.rpartition("-")[0]


def tag_of(language: str) -> str:
    """The language alone, as HTML writes it: zh-hans is zh-Hans, and es-mx is es."""
    return translation.to_locale(without_region(language)).replace("_", "-")


@cache
def locale_of(language: str) -> Locale:
    # With no region, our English is British: "25 Dec", and no comma before "and".
    return Locale.parse("en_GB" if language == "en" else translation.to_locale(language))


def device_locale(request: HttpRequest) -> Locale:
    """What the viewer's other programs are likely set to, even in a language that we lack."""
    wanted = _accepted(_header(request))
    own = [tag for tag in wanted if tag.language == wanted[0].language]
    names = [f"{tag.language}-{tag.region}" for tag in own if tag.region]
    names += [tag.language for tag in own if tag.language != "en"]  # which is at home anywhere
    return locale_of(next(filter(_is_known, names), language_of(request)))


class SpeakViewersLanguage:
    """In place of LocaleMiddleware, which takes a language from the path and drops the region."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        language = language_of(request)
        with translation.override(language):
            response = self.get_response(request)
        response["Content-Language"] = tag_of(language)
        patch_vary_headers(response, ["Accept-Language", "Cookie"])
        # Not for a script's request, or an old tab would undo a choice made in a newer one.
        if (asked := _asked_for(request)) and "HX-Request" not in request.headers:
            name = settings.LANGUAGE_COOKIE_NAME
            if name not in response.cookies:  # as it is when the view has just forgotten it
                cookies.keep(response, name, _negotiate(asked, ""))
        return response

    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        """Leaves the menu's choice out of the address, which may be copied for a friend."""
        if request.method != "GET" or SWITCH not in request.GET:
            return None
        path, query = escape_leading_slashes(escape_uri_path(request.path)), query_of(request)
        return HttpResponseRedirect(f"{path}?{query}" if query else path)


def query_of(request: HttpRequest) -> str:
    """The request's query, less the language."""
    query = request.GET.copy()
    for name in PARAMETER, SWITCH:
        query.pop(name, None)
    return query.urlencode()


def _asked_for(request: HttpRequest) -> _Tag | None:
    # An address with too many fields is refused further on, and that takes a language too.
    with suppress(TooManyFieldsSent):
        return _ours(request.GET.get(PARAMETER, "")[:_LONGEST])
    return None


def _header(request: HttpRequest) -> str:
    return str(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))[:_LONGEST]


@lru_cache(maxsize=1024)
def _negotiate(chosen: _Tag | None, header: str) -> str:
    wanted = _accepted(header)
    ours = (tag.language for tag in wanted if tag.language in dict(settings.LANGUAGES))
    language = chosen.language if chosen else next(ours, settings.LANGUAGE_CODE)
    # Browsers put en-US at the end of the list wherever they are, so not every region counts.
    telling = [tag for tag in wanted if tag.language in {wanted[0].language, language}]
    regional = (f"{language}-{tag.region}" for tag in [chosen, *telling] if tag and tag.region)
    # Django finds no catalogue for a code that has both a script and a region.
    return language if "-" in language else next(filter(_is_known, regional), language)


def _accepted(header: str) -> list[_Tag]:
    """What Accept-Language wants, the best first, less any language that it refuses with q=0."""
    weights: dict[_Tag, float] = {}
    for entry in header.split(","):
        with suppress(ValueError, LookupError):
            name, parameters = parse_header_parameters(entry)
            # Browsers add a plain zh after zh-TW, and it asks for no other script.
            if name != "zh" or all(tag.language != "zh-hant" for tag in weights):
                weights.setdefault(_parse(name), float(parameters.get("q", 1)))
    wanted = [tag for tag, q in weights.items() if q > 0 and weights.get(_Tag(tag.language), 1) > 0]
    return sorted(wanted, key=lambda tag: -weights[tag])


def _ours(text: str) -> _Tag | None:
    with suppress(ValueError):
        if text and (tag := _parse(text)).language in dict(settings.LANGUAGES):
            return tag
    return None


def _parse(text: str) -> _Tag:
    language, region, script, *_ = parse_locale(text.strip().replace("-", "_"))
    if language == "zh":  # whoever reads one of its scripts may not read the other
        likely = get_global("likely_subtags")
        script = script or parse_locale(likely.get(f"zh_{region}", likely["zh"]))[2]
        language = f"zh-{script}"
    return _Tag(language.lower(), (region or "").lower())


def _is_known(language: str) -> bool:
    """Only Babel's own locales are ever activated, so what is kept for each has a bound."""
    return translation.to_locale(language) in _babels_locales()


@cache
def _babels_locales() -> frozenset[str]:
    return frozenset(localedata.locale_identifiers())
