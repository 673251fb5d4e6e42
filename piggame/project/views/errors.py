"""Error pages in the site's style."""

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN, REASON_BAD_REFERER
from django.shortcuts import render
from django.utils.translation import gettext as _

from piggame.display.figures import number
from piggame.web.requests import is_htmx, notice

_FROM_ANOTHER_ADDRESS = tuple(
    reason.partition("%s")[0] for reason in (REASON_BAD_ORIGIN, REASON_BAD_REFERER)
)


def problem(request: HttpRequest, title: str, message: str, status: int) -> HttpResponse:
    if is_htmx(request):
        return notice(message, status)
    return render(request, "site/problem.html", {"title": title, "message": message}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return _unknown_address(request, 400)
    if isinstance(exception, RequestDataTooBig):
        return problem(request, _("That was too much"), too_large_message(), 413)
    message = _("We could not read that request. Go back, reload the page and try again.")
    return problem(request, _("That did not work"), message, 400)


def too_large_message() -> str:
    return _("A request can be at most %(size)s bytes.") % {
        "size": number(settings.PIG_MAX_REQUEST_BYTES)
    }


def address_too_long(request: HttpRequest, longest: int) -> HttpResponse:
    message = _(
        "An address can be at most %(size)s characters long. "
        "To review a long game, paste it into the review page."
    ) % {"size": number(longest)}
    return problem(request, _("That was too much"), message, 414)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, _("Not yours to do"), _("This browser is not allowed to do that."), 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _(
        "There is no page at this address. If someone sent it to you, check that it is whole."
    )
    return problem(request, _("Page not found"), message, 404)


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("The fault is ours. Every move that you saw is saved, so go back and try again.")
    # Translators: the title of the page for a fault in the site. In Pig, a 1 is the bad roll.
    return problem(request, _("We rolled a 1"), message, 500)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith(_FROM_ANOTHER_ADDRESS):  # as through a tunnel that rewrites Host
        return _unknown_address(request, 403)
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        message = _(
            "Your browser is blocking cookies, and Pig needs them to know which seat is yours. "
            "Allow cookies for this site, then reload the page."
        )
        return problem(request, _("Pig needs cookies"), message, 403)
    message = _("That page was out of date, so nothing was changed. Reload it and try again.")
    return problem(request, _("Please reload"), message, 403)


def _unknown_address(request: HttpRequest, status: int) -> HttpResponse:
    message = _(
        "Pig is not set up for this address. "
        "Whoever runs it can set %(setting)s to the address that players use."
    ) % {"setting": "PIG_PUBLIC_URL"}
    return problem(request, _("That did not work"), message, status)
