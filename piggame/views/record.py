from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from piggame.display.record import against, bars, outcome, review_link
from piggame.game import daily, improvement, records
from piggame.web.browsers import browser_of


@never_cache
@require_safe
def record(request: HttpRequest) -> HttpResponse:
    browser = browser_of(request)
    trend = improvement.trend(browser)
    context = {
        "against": against,
        "tallies": records.tallies(browser),
        "recent": [(each, outcome(each), review_link(each)) for each in records.recent(browser)],
        "trend": trend,
        "bars": bars(trend) if trend else [],
        "games_for_a_trend": improvement.GAMES_FOR_A_TREND,
        "wins_in_a_row": improvement.wins_in_a_row(browser),
        "practice_streak": daily.current(browser).streak,
        "step_up": improvement.step_up(browser),
    }
    return render(request, "piggame/record.html", context)
