"""Who is opening a socket, and whether the page that asks is one of ours."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any, NamedTuple

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.http.cookie import parse_cookie
from django.http.request import split_domain_port, validate_host

from piggame.web.addresses import client_address
from piggame.web.browsers import browser_in
from piggame.web.languages import language_of


class Caller(NamedTuple):
    browser: str
    address: str
    language: str


def caller_of(scope: Mapping[str, Any]) -> Caller | None:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    browser = browser_in(parse_cookie(headers.get("cookie", "")))
    if browser is None or not _is_our_origin(headers.get("origin", ""), headers.get("host", "")):
        return None
    peer = (scope.get("client") or [""])[0]
    address = client_address(peer, headers.get("x-forwarded-for", ""))
    # No middleware runs for a socket, but its handshake is a request like any other.
    return Caller(browser, address, language_of(ASGIRequest({**scope, "method": "GET"}, BytesIO())))


def _is_our_origin(origin: str, host: str) -> bool:
    # Stricter than Channels' validator, which lets in every port of an allowed host.
    if settings.PIG_PUBLIC_URL and origin == settings.PIG_PUBLIC_URL:
        return True
    is_ours = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return is_ours and origin in {f"http://{host}", f"https://{host}"}
