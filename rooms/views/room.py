"""A room's page, and the forms on it."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.backends.utils import csrf_input
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from markupsafe import Markup

from piggame.display.refusals import explain
from piggame.display.score_sheet import ScoreSheet
from piggame.web import limits, names
from piggame.web.addresses import absolute_url, visitor_address
from piggame.web.browsers import browser_in, browser_of
from piggame.web.memory import remember_name, usual_name
from piggame.web.refusals import Refusal
from piggame.web.requests import PAGE_METHODS, in_focus, is_htmx
from rooms import codes, store
from rooms.display import options
from rooms.display.invitations import Invitation
from rooms.display.stage import Stage
from rooms.services import lookup, presence
from rooms.services.permissions import Permissions
from rooms.state import RoomState
from rooms.views import actions


def requested_room(request: HttpRequest, code: str) -> RoomState:
    return lookup.find_room(code, browser_of(request), visitor_address(request))


@never_cache
@require_http_methods(PAGE_METHODS)
def room(request: HttpRequest, code: str) -> HttpResponse:
    try:
        state = requested_room(request, code)
    except store.IsGroupGame:
        return redirect("group:game", codes.read_code(code))
    if request.method == "POST":
        return _act(request, state)
    if state.code != code:
        return redirect("rooms:room", state.code)
    # A page that polls has a script. One without our cookie could never be told from the next.
    polls = is_htmx(request) and browser_in(request.COOKIES) is not None
    return _show(request, presence.see(state, browser_of(request), has_script=polls or None))


@never_cache
@require_safe
def aside(request: HttpRequest, code: str) -> HttpResponse:
    stage = Stage(requested_room(request, code), timezone.now())
    return render(request, "rooms/aside.html", _aside(request, stage))


@never_cache
@require_safe
def of_game(request: HttpRequest, game_id: str) -> HttpResponse:
    return redirect("rooms:room", lookup.code_of_game(game_id, browser_of(request)))


def _act(request: HttpRequest, state: RoomState) -> HttpResponse:
    browser, do = browser_of(request), request.POST.get("do", "")
    limits.ACTIONS.spend(browser)
    # Being seen comes first: a host who is back must be the host again before they act.
    with suppress(presence.TooManyWatchers):
        state = presence.see(state, browser, has_script=is_htmx(request))
    try:
        state = actions.perform(state, browser, request.POST)
    except Refusal as refusal:
        if is_htmx(request):
            raise
        return _show(request, store.load(state.code), refusal)
    response = _show(request, state) if is_htmx(request) else redirect(request.get_full_path())
    if do in {"join", "rename"} and "name" in request.POST:
        remember_name(request, response, names.clean_name(request.POST.get("name", "")))
    return response


def _show(request: HttpRequest, state: RoomState, refusal: Refusal | None = None) -> HttpResponse:
    stage, browser = Stage(state, timezone.now()), browser_of(request)
    name = "" if state.seat_of(browser) else usual_name(request)
    refused = request.POST.get("do", "") if refusal else ""
    drawn = stage.draw(
        browser, Markup(csrf_input(request)), request.POST.get("name", name), refused
    )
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
    return render(request, "rooms/room.html", context, status=refusal.status if refusal else 200)


def _aside(request: HttpRequest, stage: Stage) -> dict[str, Any]:
    may = Permissions(stage.room, browser_of(request), stage.now)
    if game := stage.game_shown_to(may.own):
        return {
            "sheet": ScoreSheet(game),
            "options": options.for_seat(may, Markup(csrf_input(request))),
        }
    return {"sheet": None}
