"""Any one position as a puzzle: a review's lesson, or a mistake that has come back."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from guide.practice.display import Feedback, PuzzleCause
from guide.practice.forms import HOLD, NEXT, ROLL, PressForm
from piggame.engine.puzzles import Puzzle
from piggame.engine.rules import TARGETS
from piggame.game import mistakes
from piggame.web import limits
from piggame.web.browsers import browser_of
from piggame.web.refusals import Missing
from piggame.web.requests import PAGE_METHODS, cleaned

MOST_DICE = 500  # far beyond any real turn, and still quick to draw


@never_cache
@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    waiting = mistakes.waiting(browser_of(request))
    context = {"waiting": len(waiting), "first": _address(waiting[0]) if waiting else ""}
    return render(request, "guide/practice/mistakes.html", context)


@never_cache
@require_http_methods(PAGE_METHODS)
def try_again(
    request: HttpRequest, target: int, own: int, opponent: int, rolls: tuple[int, ...]
) -> HttpResponse:
    if target not in TARGETS or max(own, opponent) >= target:
        raise Missing(PuzzleCause.NO_SUCH_POSITION)
    if len(rolls) > MOST_DICE:
        raise Missing(PuzzleCause.TOO_MANY_DICE, most=MOST_DICE)
    browser, puzzle = browser_of(request), Puzzle.at(own, opponent, rolls, target)
    if request.method != "POST":
        chosen = request.GET.get("chose")
        verdict = Feedback.of(puzzle, held=chosen == HOLD) if chosen in {ROLL, HOLD} else None
        return render(request, "guide/practice/again.html", {"puzzle": puzzle, "verdict": verdict})
    press = cleaned(PressForm, request.POST)["do"]
    if press == NEXT:
        following = mistakes.following(browser, puzzle)
        return redirect(_address(following) if following else "practice:mistakes")
    limits.ACTIONS.spend(browser)
    if puzzle.accepts(holding=press == HOLD):
        mistakes.mend(browser, puzzle.situation)
    return redirect(f"{_address(puzzle)}?chose={press}")


def _address(puzzle: Puzzle) -> str:
    position = puzzle.position
    return reverse("practice:position", args=[position.target, *position.banked, position.rolls])
