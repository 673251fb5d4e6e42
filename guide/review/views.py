from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import MAX_URL_REDIRECT_LENGTH
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from guide.review import asking, page
from guide.review.forms import ReviewForm
from guide.review.visitor import visitor_of
from piggame.display import refusals
from piggame.web import limits
from piggame.web.addresses import visitor_address
from piggame.web.browsers import browser_in
from piggame.web.refusals import TooMany

# Both are far more than people play or type.
_LONG_TEXT = 5000
_LONG_GAME = 500


@csrf_exempt  # the form posts only to escape the length of an address: nothing is stored
@require_http_methods(["GET", "HEAD", "POST"])
def review(request: HttpRequest) -> HttpResponse:
    is_posted = request.method == "POST"
    form = ReviewForm(request.POST if is_posted else request.GET)
    is_a_long_text = _LONG_TEXT < len(form["game"].value() or "") <= 2 * form.max_characters
    try:
        if is_a_long_text:
            limits.LONG_REVIEWS.spend(visitor_address(request))
        if not form.is_valid() or len(form.options) != 1:
            return _ask(request, form)
        (option,) = form.options
        if is_posted and len(option.url) <= MAX_URL_REDIRECT_LENGTH:
            return redirect(option.url)
        if len(option.game.moves) > _LONG_GAME and not is_a_long_text:
            limits.LONG_REVIEWS.spend(visitor_address(request))
    except TooMany as refusal:
        context = {"form": form, "problem": refusals.explain(refusal)}
        return render(request, "guide/review/ask.html", context, status=refusal.status)
    visitor = visitor_of(option.game, browser_in(request.COOKIES))
    drawn = page.draw(request, option.game, visitor)
    return HttpResponse(drawn, headers={"Cache-Control": "private"})  # it may say "you"


def _ask(request: HttpRequest, form: ReviewForm) -> HttpResponse:
    """For a game, for a mended one, or for a choice between those that the text can be."""
    problem = asking.explain(form.fault) if form.fault else form.first_error()
    context = {
        "form": form,
        "problem": problem,
        "fault": form.fault,
        "options": asking.side_by_side(form.options) if form.options else [],
    }
    return render(request, "guide/review/ask.html", context, status=400 if problem else 200)
