"""A room's page, and the forms on it."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from piggame.display.refusals import explain
from piggame.display.score_sheet import ScoreSheet
from piggame.web import limits
from piggame.web.addresses import absolute_url, visitor_address
from piggame.web.browsers import browser_in, browser_of
from piggame.web.refusals import Refusal, Stale
from piggame.web.requests import PAGE_METHODS, in_focus, is_htmx
from rooms import store
from rooms.display.invitations import Invitation
from rooms.display.screen import Screen
from rooms.services import lookup, presence
from rooms.state import RoomState
from rooms.views import actions


def requested_room(request: HttpRequest, code: str) -> RoomState:
    return lookup.find_room(code, browser_of(request), visitor_address(request))


@never_cache
@require_http_methods(PAGE_METHODS)
def room(request: HttpRequest, code: str) -> HttpResponse:
    state = requested_room(request, code)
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
    state = requested_room(request, code)
    return render(request, "rooms/aside.html", _context(request, state))


def _act(request: HttpRequest, state: RoomState) -> HttpResponse:
    browser = browser_of(request)
    limits.ACTIONS.spend(browser)
    # Being seen comes first: a host who is back must be the host again before they act.
    with suppress(presence.TooManyWatchers):
        state = presence.see(state, browser, has_script=is_htmx(request))
    try:
        state = actions.perform(state, browser, request.POST)
    except Stale:
        state = store.load(state.code)
    except Refusal as refusal:
        if is_htmx(request):
            raise
        return _show(request, store.load(state.code), refusal)
    return _show(request, state) if is_htmx(request) else redirect(request.get_full_path())


def _show(request: HttpRequest, state: RoomState, refusal: Refusal | None = None) -> HttpResponse:
    if is_htmx(request):
        screen = Screen(state, browser_of(request), timezone.now())
        return render(request, "rooms/stage.html", {"screen": screen})
    context = _context(request, state) | {"focus": in_focus(request)}
    if refusal:
        context |= {"notice": explain(refusal), "typed_name": request.POST.get("name", "")}
    return render(request, "rooms/room.html", context, status=refusal.status if refusal else 200)


def _context(request: HttpRequest, state: RoomState) -> dict[str, Any]:
    return {
        "screen": Screen(state, browser_of(request), timezone.now()),
        "sheet": ScoreSheet(state.game) if state.game and not state.in_lobby else None,
        "invitation": Invitation(absolute_url(request, reverse("rooms:room", args=[state.code]))),
    }
