"""A class's page."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from piggame.display.refusals import explain
from piggame.display.stamps import stamp
from piggame.web.addresses import absolute_url
from piggame.web.browsers import browser_of
from piggame.web.refusals import Refusal
from piggame.web.requests import PAGE_METHODS, is_htmx
from rooms.core import codes
from rooms.core.display.invitations import Invitation
from rooms.core.views import page
from rooms.group import history, judging
from rooms.group.display.stage import Stage
from rooms.group.kind import GROUP
from rooms.group.state import GroupState


@never_cache
@require_http_methods(PAGE_METHODS)
def game(request: HttpRequest, code: str) -> HttpResponse:
    response = page.serve(request, GROUP, code, _show)
    if request.POST.get("do") == "run_contest" and isinstance(response, HttpResponseRedirect):
        judging.judge(page.requested_room(request, GROUP, code))  # which a script asks for itself
    return response


def _show(request: HttpRequest, group: GroupState, refusal: Refusal | None) -> HttpResponse:
    asker = GROUP.asker(group, browser_of(request))
    stage = Stage(group, asker.now).for_browser(asker.browser, request)
    if is_htmx(request):
        return HttpResponse(stage)
    own = group.member_of(asker.browser)
    context: dict[str, object] = {
        "group": group,
        "own": own,
        "may": asker.may,
        "stamp": stamp(asker, request),
        "notice": explain(refusal) if refusal else "",
    }
    if own is None:
        obstacle = asker.why_not("join")
        context["reason"] = explain(obstacle) if obstacle else ""
        context["has_games"] = group.finished and history.was_in(group, asker.browser)
        is_known = group.record_of(asker.browser) or group.former_seat_of(asker.browser)
        has_begun = obstacle or group.is_running or group.finished
        context["may_have_a_place"] = group.players and has_begun and not is_known
        context["name"] = page.offered_name(request)
        return render(request, "rooms/group/join.html", context)
    context |= {
        "stage": stage,
        "invitation": Invitation(absolute_url(request, reverse("group:room", args=[group.code]))),
        "address": absolute_url(request, reverse("group:code")).partition("://")[2].rstrip("/"),
        "code": codes.grouped(group.code),
    }
    return render(request, "rooms/group/page.html", context)
