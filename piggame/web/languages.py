"""Each viewer's language: by `?lang=`, then a cookie, then Accept-Language."""

from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.core.exceptions import TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from piggame.web import cookies

PARAMETER = "lang"


def language_of(request: HttpRequest) -> str:
    return _asked_for(request) or translation.get_language_from_request(request)


def tag_of(language: str) -> str:
    """As HTML writes it: Django's zh-hans is zh-Hans."""
    return translation.to_locale(language).replace("_", "-")


def speak_viewers_language(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """In place of LocaleMiddleware, which takes a language from the path and not the query."""

    def middleware(request: HttpRequest) -> HttpResponse:
        language = language_of(request)
        with translation.override(language):
            response = get_response(request)
        response["Content-Language"] = tag_of(language)
        patch_vary_headers(response, ["Accept-Language", "Cookie"])
        # Not for a script's request, or an old tab would undo a choice made in a newer one.
        if _asked_for(request) and "HX-Request" not in request.headers:
            cookies.keep(response, settings.LANGUAGE_COOKIE_NAME, language)
        return response

    return middleware


def _asked_for(request: HttpRequest) -> str | None:
    # An address with too many fields is refused further on, and that takes a language too.
    with suppress(LookupError, TooManyFieldsSent):
        if asked := request.GET.get(PARAMETER, "").strip().lower().replace("_", "-"):
            return translation.get_supported_language_variant(asked)
    return None
