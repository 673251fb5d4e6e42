"""There are no accounts: a signed cookie names the browser, and seats belong to that name."""

import secrets
from collections.abc import Callable, Mapping
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse

COOKIE = "pig"
LIFETIME = timedelta(days=400)  # the longest that browsers allow; each visit renews it
_USED = "pig.browser"


def browser_of(request: HttpRequest) -> str:
    """This browser's name. One that has none is given one with the response."""
    if _USED not in request.META:
        request.META[_USED] = browser_in(request.COOKIES) or secrets.token_hex(16)
    return str(request.META[_USED])


def browser_in(cookies: Mapping[str, str]) -> str | None:
    try:
        return _signer().unsign(cookies.get(COOKIE, ""))
    except signing.BadSignature:
        return None


def cookie_value(browser: str) -> str:
    return _signer().sign(browser)


def remember_browser(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Only whole pages renew it, so that a late poll cannot undo "Forget this browser".
        is_page = "HX-Request" not in request.headers or not browser_in(request.COOKIES)
        if _USED in request.META and is_page and COOKIE not in response.cookies:
            response.set_cookie(
                COOKIE,
                cookie_value(request.META[_USED]),
                max_age=LIFETIME,
                secure=settings.CSRF_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware


def _signer() -> signing.Signer:
    return signing.Signer(salt="piggame.web.browsers")
