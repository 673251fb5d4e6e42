"""Every page here only reads: its state is in its address."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from guide.forms import ScoreSheetForm
from guide.rules import example, faq
from guide.rules.sample import sample_game
from guide.strategy.figures import Figures
from piggame.engine.rules import MAX_PLAYERS
from piggame.web.requests import is_htmx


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
def lesson(request: HttpRequest) -> HttpResponse:
    context = {"figures": Figures(), "keep_days": settings.PIG_KEEP_DAYS}
    return render(request, "guide/rules/lesson.html", context)
