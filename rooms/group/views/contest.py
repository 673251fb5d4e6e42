"""A class's contests. `?contest=` says which."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from piggame.web import limits
from piggame.web.browsers import browser_of
from piggame.web.design_form import PARTS
from piggame.web.refusals import Missing
from piggame.web.requests import cleaned, is_htmx
from rooms.core.state import Finished
from rooms.group import history, judging
from rooms.group.causes import GroupCause
from rooms.group.display.ranking import Ranking
from rooms.group.display.spreadsheet import results_of_contest
from rooms.group.forms import ContestNumberForm
from rooms.group.state import GroupState
from rooms.group.views.access import download, hosted, once_joined, side_page


@csrf_exempt  # it changes nothing, and a form that came over a socket has no token
@require_POST
def workshop(request: HttpRequest, code: str) -> HttpResponse:
    """Opens the designer with the parts as they are typed, and a way back to this class."""
    parts = {part: request.POST.get(part, "") for part in PARTS}
    return redirect(reverse("guide:design", query=parts | {"class_code": code}))


@require_POST
def judge(request: HttpRequest, code: str) -> HttpResponse:
    """The host's page asks for the result. Every screen is then told, as of any change."""
    group = hosted(request, code)
    limits.ACTIONS.spend(browser_of(request))
    judging.judge(group)
    return HttpResponse(status=204) if is_htmx(request) else redirect("group:room", group.code)


@never_cache
@require_safe
def result(request: HttpRequest, code: str) -> HttpResponse:
    group = once_joined(request, code)
    finished = _asked_for(request, group)
    ranking = Ranking(finished)
    ranked = ranking.of(history.seat_in(finished, group, browser_of(request)))
    return side_page(
        request, group, "contest/page", number=finished.number, ranking=ranking, ranked=ranked
    )


@never_cache
@require_safe
def spreadsheet(request: HttpRequest, code: str) -> HttpResponse:
    group = hosted(request, code)
    finished = _asked_for(request, group)
    rows = results_of_contest(finished)
    return download(request, group, finished, f"contest-{finished.number}", rows)


def _asked_for(request: HttpRequest, group: GroupState) -> Finished:
    """Or else the latest."""
    contests = history.History(group).contests
    number = cleaned(ContestNumberForm, request.GET)["contest"]
    if finished := contests.get(len(contests) if number is None else number):
        return finished
    raise Missing(GroupCause.NO_SUCH_CONTEST)
