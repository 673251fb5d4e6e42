"""There are no accounts: a signed cookie names the browser, and seats belong to that name."""

import secrets
from collections.abc import Callable, Mapping

from django.core import signing
from django.http import HttpRequest, HttpResponse

from piggame.web import cookies

COOKIE = "pig"
_USED = "pig.browser"


def browser_of(request: HttpRequest) -> str:
    """This browser's name. One that has none is given one, if its request may name it."""
    if _USED not in request.META:
        request.META[_USED] = browser_in(request.COOKIES) or secrets.token_hex(16)
    return str(request.META[_USED])


def browser_in(sent: Mapping[str, str]) -> str | None:
    try:
        return _signer().unsign(sent.get(COOKIE, ""))
    except signing.BadSignature:
        return None


def cookie_value(browser: str) -> str:
    return _signer().sign(browser)


def remember_browser(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not _may_name(request):
            # Or CsrfViewMiddleware would replace the secret that the open pages' forms rely on.
            request.META["CSRF_COOKIE_NEEDS_UPDATE"] = False
        elif _USED in request.META and COOKIE not in response.cookies:
            cookies.keep(response, COOKIE, cookie_value(request.META[_USED]))  # and so renews it
        return response

    return middleware


def _may_name(request: HttpRequest) -> bool:
    """Only a navigation or a press may: any other request may just have left its cookies behind."""
    if request.method == "POST" and request.headers.get("Sec-Fetch-Site") == "cross-site":
        return False  # sent without its cookies, as they are SameSite
    if "HX-Request" in request.headers:
        # Never to renew a name, so that a late answer cannot undo "Forget this browser".
        return request.method == "POST" and browser_in(request.COOKIES) is None
    return request.headers.get("Sec-Fetch-Dest", "document") == "document"


def _signer() -> signing.Signer:
    return signing.Signer(salt="piggame.browsers")  # part of every cookie, so it never changes
