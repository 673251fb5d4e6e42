from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from piggame.display.record import against, bars, latest
from piggame.display.rivals import rivals
from piggame.game import daily, improvement, records, rivalries
from piggame.web.browsers import browser_of

RIVALS_ON_A_PAGE = 20


@never_cache
@require_safe
def record(request: HttpRequest) -> HttpResponse:
    browser = browser_of(request)
    played = improvement.lately(browser)
    trend = improvement.trend(played)
    page = Paginator(rivalries.of(browser), RIVALS_ON_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "against": against,
        "page": page,
        "rivals": rivals(page),
        "recent": [latest(each) for each in records.recent(browser)],
        "trend": trend,
        "bars": [] if trend.games_to_a_chart else bars(trend),
        "wins_in_a_row": improvement.wins_in_a_row(browser),
        "practice_streak": daily.current(browser).streak,
        "step_up": improvement.step_up(played),
    }
    return render(request, "piggame/record.html", context)
