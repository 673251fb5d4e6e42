"""A seated room's page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from markupsafe import Markup

from piggame.display.refusals import explain
from piggame.display.score_sheet import ScoreSheet
from piggame.display.stamps import stamp
from piggame.web.addresses import absolute_url
from piggame.web.browsers import browser_of
from piggame.web.refusals import Refusal
from piggame.web.requests import PAGE_METHODS, in_focus, is_htmx
from rooms.core import codes
from rooms.core.display.invitations import Invitation
from rooms.core.views import page
from rooms.seated.display import options
from rooms.seated.display.stage import Stage
from rooms.seated.kind import SEATED
from rooms.seated.state import SeatedState


@never_cache
@require_http_methods(PAGE_METHODS)
def room(request: HttpRequest, code: str) -> HttpResponse:
    return page.serve(request, SEATED, code, _show)


@never_cache
@require_safe
def aside(request: HttpRequest, code: str) -> HttpResponse:
    stage = Stage(page.requested_room(request, SEATED, code), timezone.now())
    return render(request, "rooms/aside.html", _aside(request, stage))


def _show(request: HttpRequest, state: SeatedState, refusal: Refusal | None) -> HttpResponse:
    stage, browser = Stage(state, timezone.now()), browser_of(request)
    refused = request.POST.get("do", "") if refusal else ""
    needs_name = refused == "rename" or state.member_of(browser) is None
    drawn = stage.draw(browser, request, page.offered_name(request) if needs_name else "", refused)
    if is_htmx(request):
        return HttpResponse(drawn)
    address = reverse("rooms:room", args=[state.code])
    context = _aside(request, stage) | {
        "room": state,
        "code": codes.grouped(state.code),
        "drawn_stage": Markup(drawn),
        "invitation": Invitation(absolute_url(request, address)),
        "focus": in_focus(request),
        "notice": explain(refusal) if refusal else "",
    }
    return render(request, "rooms/room.html", context)


def _aside(request: HttpRequest, stage: Stage) -> dict[str, Any]:
    asker = SEATED.asker(stage.room, browser_of(request))
    if game := stage.game_shown_to(asker.browser):
        return {
            "sheet": ScoreSheet(game),
            "options": options.for_seat(asker, stamp(asker, request)),
        }
    return {"sheet": None}
