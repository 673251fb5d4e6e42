"""From a POST to a press, and from its outcome to a response, for every kind of page."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRedirect

from piggame.actions.gate import Outcome
from piggame.actions.table import S
from piggame.web.memory import PAGE_FIELD, page_pressed
from piggame.web.refusals import Refusal, Stale
from piggame.web.requests import is_htmx


def sent_by(request: HttpRequest) -> dict[str, str]:
    sent = {name: str(value) for name, value in request.POST.items()}
    return sent | {PAGE_FIELD: page_pressed(request)}


def answer(
    request: HttpRequest,
    outcome: Outcome[S],
    show: Callable[[HttpRequest, S, Refusal | None], HttpResponse],
) -> HttpResponse:
    """htmx gets the stage, or a refusal's words. A plain form gets the page, with those words."""
    refusal = outcome.refusal
    if is_htmx(request):
        if refusal:
            raise refusal
        return show(request, outcome.state, None)
    if refusal is None:
        return redirect(request.get_full_path())
    response = show(request, outcome.state, refusal)
    if refusal.status != Stale.status:  # which is no error: the page is now up to date
        response.status_code = refusal.status
    return response


def go_to(request: HttpRequest, address: str) -> HttpResponse:
    return HttpResponseClientRedirect(address) if is_htmx(request) else redirect(address)
