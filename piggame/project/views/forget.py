"""Forget this browser, in every part of the site."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from piggame.actions import writer
from piggame.actions.batch import Batch
from piggame.game import own_games, records
from piggame.web import browsers, cookies, memory, time_zones
from piggame.web.requests import PAGE_METHODS
from rooms import kinds as rooms


@never_cache
@require_http_methods(PAGE_METHODS)
def forget(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "site/forget.html")
    browser = browsers.browser_of(request)
    rooms.forget(browser)  # first, since leaving a game can end it, and add to a record

    def forget_the_rest(batch: Batch) -> None:
        own_games.forget(browser)
        records.forget(browser)
        batch.has_erased = True

    writer.write(forget_the_rest)
    response = redirect("forgotten")
    for cookie in (
        browsers.COOKIE,
        memory.NAME_COOKIE,
        settings.LANGUAGE_COOKIE_NAME,
        time_zones.COOKIE,
    ):
        cookies.drop(response, cookie)
    return response


@never_cache
@require_safe
def forgotten(request: HttpRequest) -> HttpResponse:
    if browsers.browser_in(request.COOKIES):  # whoever came next has pressed Back
        return redirect("home")
    return render(request, "site/forgotten.html")
