from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from piggame.display.opponents import opponent_name
from piggame.engine.puzzles import PER_DAY
from piggame.game import daily, own_games
from piggame.project.views.carry_on import CarryOn
from piggame.web.browsers import browser_of
from rooms.core import codes


@never_cache  # or Back would show what "Forget this browser" has forgotten
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    browser = browser_of(request)
    usual = own_games.last_choice(browser)
    context = {
        "games": CarryOn.of(browser),
        "usual": usual,
        "opponent": opponent_name(usual.opponent),
        "practice": daily.current(browser),
        "per_day": PER_DAY,
        "example_code": codes.EXAMPLE,
    }
    return render(request, "site/home.html", context)
