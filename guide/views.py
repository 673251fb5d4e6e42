"""Every page here only reads: its state is in its address."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from guide.figures import Figures
from guide.forms import ScoreSheetForm
from guide.review.analysis import analyse
from guide.review.forms import ReviewForm
from guide.review.plots import race_chart
from guide.rules import example, faq
from guide.rules.sample import sample_game
from guide.strategy.advice import advise
from guide.strategy.forms import StrategyForm
from guide.strategy.hold_map import hold_map
from guide.strategy.lab import lab
from piggame.engine.rules import MAX_PLAYERS
from piggame.web import limits
from piggame.web.addresses import visitor_address
from piggame.web.requests import is_htmx

# Shown until the reader asks: a position in which "hold at 20" is wrong.
_FIRST_QUESTION = "you=35&opponent=60&turn=22"
# Far more than people play. The longest that is allowed takes a second to review.
_ROLLS_IN_A_LONG_GAME = 500


@require_safe
@vary_on_headers("HX-Request")
def rules(request: HttpRequest) -> HttpResponse:
    moment = example.scoring(request.GET.get("then", ""))
    if is_htmx(request):
        return render(request, "guide/rules/example_board.html", {"moment": moment})
    context = {"moment": moment, "example": example, "faq": faq, "figures": Figures()}
    return render(request, "guide/rules/page.html", context)


@require_safe
def score_sheet(request: HttpRequest) -> HttpResponse:
    form = ScoreSheetForm(request.GET)
    players = form.cleaned_data["players"] if form.is_valid() else MAX_PLAYERS
    context = {"form": form, "players": players, "figures": Figures()}
    return render(request, "guide/rules/score_sheet.html", context)


@require_safe
def methods(request: HttpRequest) -> HttpResponse:
    return render(
        request, "guide/rules/methods.html", {"figures": Figures(), "sample": sample_game()}
    )


@require_safe
def strategy(request: HttpRequest) -> HttpResponse:
    form = StrategyForm(request.GET or QueryDict(_FIRST_QUESTION))
    status = 200 if form.is_valid() else 400
    situation, target = form.situation(), form.chosen_target()
    holds_at = form.cleaned_data.get("hold_at")
    context = {
        "form": form,
        "target": target,
        "advice": advise(situation) if situation else None,
        "map": hold_map(target),
        "lab": lab(holds_at, target) if holds_at else None,
        "figures": Figures(),
    }
    return render(request, "guide/strategy/page.html", context, status=status)


@require_safe
def review(request: HttpRequest) -> HttpResponse:
    if sum(map(str.isdecimal, request.GET.get("game", ""))) > _ROLLS_IN_A_LONG_GAME:
        limits.LONG_REVIEWS.spend(visitor_address(request))
    form = ReviewForm(request.GET)
    game = form.played()
    if game is None:
        status = 400 if form.errors else 200
        return render(request, "guide/review/ask.html", {"form": form}, status=status)
    context = {
        "form": form,
        "game": game,
        "analysis": analyse(game),
        "race": race_chart(game),
        "figures": Figures(),
    }
    return render(request, "guide/review/page.html", context)
