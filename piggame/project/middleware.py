"""What every response goes through."""

import logging
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.core.exceptions import DisallowedHost, MiddlewareNotUsed, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect, QueryDict
from django.middleware.common import CommonMiddleware

from piggame.display.refusals import explain, title_of
from piggame.project.views.errors import address_too_long, bad_request, problem
from piggame.web import uptime
from piggame.web.database import FAILURES
from piggame.web.refusals import DatabaseDown, Refusal

logger = logging.getLogger(__name__)

View = Callable[[HttpRequest], HttpResponse]

LONGEST_ADDRESS = 16_384

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def content_security_policy(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's own debug pages are built from inline styles and scripts.
        if not (settings.DEBUG and response.status_code in {404, 500}):
            sources = " ".join(["'self'", *_socket_origins(request)])
            response["Content-Security-Policy"] = f"{_POLICY}; connect-src {sources}"
        return response

    return middleware


def _socket_origins(request: HttpRequest) -> list[str]:
    """Safari 15 does not take 'self' to cover a WebSocket."""
    origins = {settings.PIG_PUBLIC_URL}  # a tunnel may put a name of its own in Host
    with suppress(DisallowedHost):
        origins.add(f"{request.scheme}://{request.get_host()}")
    # A policy has no way to name an IPv6 address.
    return sorted(each.replace("http", "ws", 1) for each in origins if each and "[" not in each)


class CommonExceptForHealthCheck(CommonMiddleware):
    """A hosting platform's check comes with a Host of its own, which this would refuse."""

    def process_request(self, request: HttpRequest) -> HttpResponsePermanentRedirect | None:
        return None if request.path == "/healthz" else super().process_request(request)


def refuse_long_addresses(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if len(request.get_full_path()) > LONGEST_ADDRESS:
            request.GET = QueryDict()  # the page's own links would repeat it
            return address_too_long(request, LONGEST_ADDRESS)
        try:
            request.GET.keys()
        except TooManyFieldsSent as error:
            request.GET = QueryDict()  # or the error page would meet the same error
            return bad_request(request, error)
        return get_response(request)

    return middleware


class ExplainRedirectLoop:
    """Tells the operator, once, of a proxy that does not say which requests came by HTTPS."""

    def __init__(self, get_response: View) -> None:
        if not settings.SECURE_SSL_REDIRECT:
            raise MiddlewareNotUsed
        self.get_response = get_response
        self._has_explained = False

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        is_unlabelled = response.status_code == 301 and "HTTP_X_FORWARDED_PROTO" not in request.META
        if is_unlabelled and not self._has_explained:
            self._has_explained = True
            logger.warning(
                "A request had no X-Forwarded-Proto header, so it was redirected to HTTPS. Through "
                "a proxy that is an endless loop: have the proxy send X-Forwarded-Proto: https, "
                "or set PIG_BEHIND_PROXY=false."
            )
        return response


class ExplainFailures:
    """Turns a refusal, or a database that is down, into a message for the player."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, FAILURES):
            logger.error("The database failed: %s", error)
            uptime.start_afresh()
            error = DatabaseDown()
        return refuse(request, error) if isinstance(error, Refusal) else None


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return problem(request, title_of(refusal), explain(refusal), refusal.status)
