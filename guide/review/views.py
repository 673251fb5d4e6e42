from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from guide.review import page
from guide.review.forms import ReviewForm
from piggame.web import limits
from piggame.web.addresses import visitor_address

# Far more than people play. The longest that is allowed takes a second to review.
_ROLLS_IN_A_LONG_GAME = 500


@require_safe
def review(request: HttpRequest) -> HttpResponse:
    if sum(map(str.isdecimal, request.GET.get("game", ""))) > _ROLLS_IN_A_LONG_GAME:
        limits.LONG_REVIEWS.spend(visitor_address(request))
    form = ReviewForm(request.GET)
    game = form.played()
    if game is None:
        status = 400 if form.errors else 200
        return render(request, "guide/review/ask.html", {"form": form}, status=status)
    return page.show(request, game, form)
