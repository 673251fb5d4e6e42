"""Who is opening a socket, and whether the page that asks is one of ours."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any, NamedTuple

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.http.request import split_domain_port, validate_host

from piggame.web.addresses import visitor_address
from piggame.web.browsers import browser_in
from piggame.web.languages import language_of


class Caller(NamedTuple):
    browser: str
    address: str
    language: str


def caller_of(scope: Mapping[str, Any]) -> Caller | None:
    # No middleware runs for a socket, but its handshake is a request like any other.
    request = ASGIRequest({**scope, "method": "GET"}, BytesIO())
    browser, headers = browser_in(request.COOKIES), request.headers
    if browser is None or not _is_our_origin(headers.get("Origin", ""), headers.get("Host", "")):
        return None
    return Caller(browser, visitor_address(request), language_of(request))


def _is_our_origin(origin: str, host: str) -> bool:
    # Stricter than Channels' validator, which lets in every port of an allowed host.
    if settings.PIG_PUBLIC_URL and origin == settings.PIG_PUBLIC_URL:
        return True
    is_ours = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return is_ours and origin in {f"http://{host}", f"https://{host}"}
