"""What every response goes through."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from piggame.display.refusals import explain, title_of
from piggame.project.views.errors import problem
from piggame.web.database import FAILURES
from piggame.web.refusals import DatabaseDown, Refusal

logger = logging.getLogger(__name__)

View = Callable[[HttpRequest], HttpResponse]

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "manifest-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)


def content_security_policy(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's own debug pages are built from inline styles and scripts.
        if not (settings.DEBUG and response.status_code in {404, 500}):
            response["Content-Security-Policy"] = _POLICY
        return response

    return middleware


class ExplainFailures:
    """Turns a refusal, or a database that is down, into a message for the player."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, FAILURES):
            logger.error("The database failed: %s", error)
            error = DatabaseDown()
        if isinstance(error, Refusal):
            return problem(request, title_of(error), explain(error), error.status)
        return None
