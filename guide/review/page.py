"""The review of a game that has been read."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from guide.review.analysis import analyse
from guide.review.forms import ReviewForm
from guide.review.played import PlayedGame
from guide.review.plots import race_chart
from guide.strategy.figures import Figures


def show(request: HttpRequest, game: PlayedGame, form: ReviewForm) -> HttpResponse:
    context = {
        "form": form,
        "game": game,
        "analysis": analyse(game),
        "race": race_chart(game),
        "figures": Figures(),
    }
    return render(request, "guide/review/page.html", context)
