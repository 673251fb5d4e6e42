"""Forget this browser, in every part of the site."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from piggame.game import own_games, records
from piggame.web import browsers, cookies, memory
from piggame.web.requests import PAGE_METHODS
from rooms.group.services import browsers as groups
from rooms.services import leaving


@never_cache
@require_http_methods(PAGE_METHODS)
def forget(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "site/forget.html")
    browser = browsers.browser_of(request)
    for part in leaving, groups, own_games, records:
        part.forget(browser)
    response = redirect("forgotten")
    for cookie in browsers.COOKIE, memory.NAME_COOKIE:
        cookies.drop(response, cookie)
    return response


@never_cache
@require_safe
def forgotten(request: HttpRequest) -> HttpResponse:
    if browsers.browser_in(request.COOKIES):  # whoever came next has pressed Back
        return redirect("home")
    return render(request, "site/forgotten.html")
