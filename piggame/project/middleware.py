"""What every response goes through."""

import logging
import math
import time
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _

from piggame.display.refusals import explain, title_of
from piggame.project.views.errors import address_too_long, bad_request, problem
from piggame.web.database import FAILURES, has_failed_since, note_failure
from piggame.web.refusals import DatabaseDown, Refusal
from piggame.web.requests import is_htmx, notice
from rooms.live.database import KEEPING_UP

logger = logging.getLogger(__name__)

View = Callable[[HttpRequest], HttpResponse]

LONGEST_ADDRESS = 16_384
_IN_LINE_SECONDS = 0.25
_STALE_POLL_SECONDS = 1
_STALE_PRESS_SECONDS = 2  # by when the page has sent it again

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "manifest-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)


def drop_stale_requests(get_response: View) -> View:
    """A page that is kept waiting polls and presses again. Answering all would feed an overload."""

    def middleware(request: HttpRequest) -> HttpResponse:
        patience = _STALE_PRESS_SECONDS if request.method == "POST" else _STALE_POLL_SECONDS
        if is_htmx(request) and not _gets_a_turn_by(_received_at(request) + patience):
            if has_failed_since(_received_at(request)):
                return _refuse(request, DatabaseDown())
            return notice(_("Pig is very busy. Try again in a moment."), 503)
        return get_response(request)

    return middleware


def _gets_a_turn_by(deadline: float) -> bool:
    """Sockets go first: a move costs them far less, and a page whose socket is slow polls."""
    left = min(deadline - time.monotonic(), _STALE_PRESS_SECONDS)
    return left > 0 and KEEPING_UP.wait(left)


def content_security_policy(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's own debug pages are built from inline styles and scripts.
        if not (settings.DEBUG and response.status_code in {404, 500}):
            response["Content-Security-Policy"] = _POLICY
        return response

    return middleware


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
        # When every thread is waiting for a stuck database, the requests in line behind them are
        # told at the first failure. Each finding out for itself, the line would only grow.
        if has_failed_since(_received_at(request) + _IN_LINE_SECONDS):
            return _refuse(request, DatabaseDown())
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, FAILURES):
            logger.error("The database failed: %s", error)
            note_failure()
            error = DatabaseDown()
        return _refuse(request, error) if isinstance(error, Refusal) else None


def _received_at(request: HttpRequest) -> float:
    """When the server put it in line for a thread. Under the test client there is no line."""
    return float(getattr(request, "scope", {}).get("received_at", math.inf))


def _refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return problem(request, title_of(refusal), explain(refusal), refusal.status)
