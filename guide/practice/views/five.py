"""Today's five. Each answer has an address of its own, so Reload and Back keep their place."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from guide.practice import display
from guide.practice.forms import HOLD, NEXT, PressForm
from piggame.engine import puzzles
from piggame.game import daily, mistakes
from piggame.web import limits
from piggame.web.browsers import browser_of
from piggame.web.requests import PAGE_METHODS, cleaned


@never_cache
@require_safe
def today(request: HttpRequest) -> HttpResponse:
    return _next_puzzle_or_score(request, daily.current(browser_of(request)))


@never_cache
@require_safe
def of_day(request: HttpRequest, day: date) -> HttpResponse:
    return _next_puzzle_or_score(request, daily.progress(browser_of(request), day))


@never_cache
@require_http_methods(PAGE_METHODS)
def answer(request: HttpRequest, day: date, number: int) -> HttpResponse:
    browser = browser_of(request)
    if request.method == "POST":
        press = cleaned(PressForm, request.POST)["do"]
        if press == NEXT:
            return redirect("practice:day", day)
        limits.ACTIONS.spend(browser)
        daily.answer(browser, day, number, holding=press == HOLD)
        return redirect("practice:answer", day, number)
    progress = daily.progress(browser, day)
    if not 1 <= number <= progress.answered:
        return redirect("practice:day", day)
    puzzle = puzzles.of_the_day(day)[number - 1]
    held = puzzle.should_hold == progress.marks[number - 1]
    return _show(request, progress, number, display.Feedback.of(puzzle, held=held))


def _next_puzzle_or_score(request: HttpRequest, progress: daily.Progress) -> HttpResponse:
    if not progress.finished:
        return _show(request, progress, progress.answered + 1, verdict=None)
    context = {
        "progress": progress,
        "per_day": puzzles.PER_DAY,
        "line": display.line_to_share(progress),
        "link": display.link_to_share(request, progress),
        "waiting": len(mistakes.waiting(browser_of(request))),
    }
    return render(request, "guide/practice/score.html", context)


def _show(
    request: HttpRequest, progress: daily.Progress, number: int, verdict: display.Feedback | None
) -> HttpResponse:
    context = {
        "progress": progress,
        "per_day": puzzles.PER_DAY,
        "number": number,
        "puzzle": puzzles.of_the_day(progress.day)[number - 1],
        "verdict": verdict,
    }
    return render(request, "guide/practice/five.html", context)
