from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from piggame.game import records
from piggame.web.browsers import browser_of


@never_cache
@require_safe
def record(request: HttpRequest) -> HttpResponse:
    browser = browser_of(request)
    context = {
        "tallies": records.tallies(browser),
        "recent": [
            (records.opponent_name(each.opponent), each) for each in records.recent(browser)
        ],
        "trend": records.trend(browser),
        "games_for_a_trend": records.GAMES_FOR_A_TREND,
    }
    return render(request, "piggame/record.html", context)
