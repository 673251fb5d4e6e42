"""The pages that span the apps."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_safe

from piggame.game import own_games, records
from piggame.web import browsers
from piggame.web.browsers import browser_of
from piggame.web.refusals import Refusal
from piggame.web.requests import PAGE_METHODS
from rooms import codes, store
from rooms.services import leaving, seating

_MOST_LISTED = 6


@cache_control(private=True, no_cache=True)
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    browser = browser_of(request)
    rooms = map(store.load, seating.codes_of(browser, _MOST_LISTED))
    context = {
        "games": own_games.unfinished(browser, _MOST_LISTED),
        "rooms": [(codes.grouped(room.code), room) for room in rooms],
    }
    return render(request, "site/home.html", context)


@never_cache
@require_http_methods(PAGE_METHODS)
def forget(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "site/forget.html")
    browser = browser_of(request)
    for code in seating.codes_of(browser):
        with suppress(Refusal), store.changing(code, browser) as change:
            leaving.leave(change)
    own_games.forget(browser)
    records.forget(browser)
    response = render(request, "site/forgotten.html")
    response.delete_cookie(browsers.COOKIE, samesite="Lax")
    return response
