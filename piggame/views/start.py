"""Starting a game without a room."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from piggame.engine.opponents import OPPONENTS
from piggame.engine.rules import DEFAULT_TARGET
from piggame.game import own_games
from piggame.web import limits
from piggame.web.addresses import visitor_address
from piggame.web.browsers import browser_of
from piggame.web.forms import ComputerGameForm, TogetherForm
from piggame.web.requests import PAGE_METHODS, cleaned


@require_http_methods(PAGE_METHODS)
def computer(request: HttpRequest) -> HttpResponse:
    browser = browser_of(request)
    if request.method != "POST":
        context = {
            "form": ComputerGameForm(),
            "opponents": [(each, each.rule(DEFAULT_TARGET)) for each in OPPONENTS.values()],
        }
        return render(request, "piggame/start.html", context)
    chosen = cleaned(ComputerGameForm, request.POST)
    limits.NEW_GAMES.spend(visitor_address(request))
    game = own_games.start_against_computer(
        browser, OPPONENTS[chosen["opponent"]], chosen["target"], chosen["starter"]
    )
    return redirect("piggame:game", game.id)


@require_http_methods(PAGE_METHODS)
def together(request: HttpRequest) -> HttpResponse:
    browser = browser_of(request)
    form = TogetherForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        status = 400 if form.is_bound else 200
        return render(request, "piggame/together.html", {"form": form}, status=status)
    limits.NEW_GAMES.spend(visitor_address(request))
    game = own_games.start_together(browser, form.typed_names(), form.cleaned_data["target"])
    return redirect("piggame:game", game.id)
