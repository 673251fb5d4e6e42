"""Making a group game, and the short address that the big screen gives out."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from piggame.web import limits
from piggame.web.addresses import visitor_address
from piggame.web.browsers import browser_of
from piggame.web.memory import page_pressed
from piggame.web.requests import PAGE_METHODS
from rooms.group import play
from rooms.group.forms import CreateForm


@never_cache
@require_http_methods(PAGE_METHODS)
def start(request: HttpRequest) -> HttpResponse:
    browser = browser_of(request)  # named now, so that both taps of a double tap have one name
    form = CreateForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        limits.NEW_GAMES.spend(visitor_address(request))
        code = play.create(browser, page_pressed(request), **form.cleaned_data)
        return redirect("group:room", code)
    status = 400 if form.errors else 200
    return render(request, "rooms/group/start.html", {"form": form}, status=status)


@require_safe
def ask_for_code(request: HttpRequest) -> HttpResponse:
    return render(request, "rooms/group/code.html")
