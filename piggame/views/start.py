"""Starting a game without a room."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from piggame.display.opponents import opponent_character, opponent_name
from piggame.display.players import default_name
from piggame.engine.opponents import OPPONENTS, Design, opponent
from piggame.game import own_games
from piggame.web import limits
from piggame.web.addresses import visitor_address
from piggame.web.browsers import browser_of
from piggame.web.design_form import PARTS, DesignForm
from piggame.web.forms import ComputerGameForm, TogetherForm
from piggame.web.memory import page_pressed, usual_name
from piggame.web.requests import PAGE_METHODS, cleaned


@never_cache
@require_http_methods(PAGE_METHODS)
def computer(request: HttpRequest) -> HttpResponse:
    browser = browser_of(request)
    last = own_games.last_choice(browser)._asdict()
    if request.method != "POST":
        context = {
            "form": ComputerGameForm(initial=last),
            "opponents": [(key, opponent_name(key), opponent_character(key)) for key in OPPONENTS],
        }
        return render(request, "piggame/start.html", context)
    given = {name: value for name, value in request.POST.items() if str(value).strip()}
    if any(part in request.POST for part in PARTS):
        given["opponent"] = Design(**cleaned(DesignForm, request.POST)).key
    chosen = cleaned(ComputerGameForm, last | given)
    limits.NEW_GAMES.spend(visitor_address(request))
    game = own_games.start_against_computer(
        browser,
        opponent(chosen["opponent"]),
        chosen["target"],
        chosen["starter"],
        hints=chosen["hints"],
        page=page_pressed(request),
    )
    return redirect("piggame:game", game.id)


@never_cache
@require_http_methods(PAGE_METHODS)
def together(request: HttpRequest) -> HttpResponse:
    browser = browser_of(request)
    if request.method != "POST":
        usual = enumerate(own_games.last_names(browser) or [usual_name(request)], 1)
        return _ask_who_plays(request, TogetherForm(initial={f"name_{n}": x for n, x in usual}))
    form = TogetherForm(request.POST)
    if not form.is_valid():
        return _ask_who_plays(request, form)
    limits.NEW_GAMES.spend(visitor_address(request))
    game = own_games.start_together(
        browser,
        form.typed_names(),
        form.cleaned_data["target"],
        own_die=form.cleaned_data["die"] == "own",
        page=page_pressed(request),
    )
    return redirect("piggame:game", game.id)


def _ask_who_plays(request: HttpRequest, form: TogetherForm) -> HttpResponse:
    if request.GET.get("die") == "own":  # the link to the scorekeeper
        form.initial["die"] = "own"
    context = {"form": form, "default_name": default_name}
    return render(request, "piggame/together.html", context, status=400 if form.is_bound else 200)
