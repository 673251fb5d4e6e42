"""Error pages in the site's style."""

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from piggame.web.requests import is_htmx, notice


def problem(request: HttpRequest, title: str, message: str, status: int) -> HttpResponse:
    if is_htmx(request):
        return notice(message, status)
    return render(request, "site/problem.html", {"title": title, "message": message}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        message = "Pig is not set up for this address. Its operator can set PIG_PUBLIC_URL to it."
    elif isinstance(exception, RequestDataTooBig):
        return problem(request, "That was too much", too_large_message(), 413)
    else:
        message = "We could not read that request. Go back, reload the page and try again."
    return problem(request, "That did not work", message, 400)


def too_large_message() -> str:
    return f"A request can be at most {settings.PIG_MAX_REQUEST_BYTES:,} bytes."


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, "Not yours to do", "This browser is not allowed to do that.", 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "There is no page at this address. If someone sent it to you, check that it is whole."
    return problem(request, "Page not found", message, 404)


def server_error(request: HttpRequest) -> HttpResponse:
    message = "The fault is ours. Every move that you saw is saved, so go back and try again."
    return problem(request, "We rolled a 1", message, 500)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        message = (
            "Your browser is blocking cookies, and Pig needs them to know which seat is yours. "
            "Allow cookies for this site, then reload the page."
        )
        return problem(request, "Pig needs cookies", message, 403)
    message = "That page was out of date, so nothing was changed. Reload it and try again."
    return problem(request, "Please reload", message, 403)
