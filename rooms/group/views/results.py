"""What there is to look at, and to take away, after a group game. `?game=` says which."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from piggame.display.stamps import stamp
from piggame.web.browsers import browser_of
from piggame.web.refusals import Missing, Refusal
from piggame.web.requests import PAGE_METHODS, cleaned
from rooms.core.state import Finished
from rooms.core.views.page import perform
from rooms.group.causes import GroupCause
from rooms.group.display.debrief import Debrief
from rooms.group.display.dice_check import DiceCheck
from rooms.group.display.dots import Dots
from rooms.group.display.listing import listing
from rooms.group.display.spreadsheet import results_of, results_of_all
from rooms.group.forms import GameNumberForm
from rooms.group.history import History
from rooms.group.kind import GROUP
from rooms.group.state import Played
from rooms.group.views.access import download, hosted, once_joined, side_page


@never_cache
@require_safe
def games(request: HttpRequest, code: str) -> HttpResponse:
    group = once_joined(request, code)
    past = History(group)
    listed = listing(past, group, browser_of(request))
    return side_page(request, group, "games", listed=listed, has_games=bool(past.games))


@never_cache
@require_http_methods(PAGE_METHODS)
def debrief(request: HttpRequest, code: str) -> HttpResponse:
    group, browser = once_joined(request, code), browser_of(request)
    if request.method == "POST":  # the host shows the best rule, and stays on its slide
        perform(request, GROUP, group, do="show_best_rule")
        return redirect(request.get_full_path())
    past, asked = History(group), cleaned(GameNumberForm, request.GET)
    finished, beside = _numbered(past, asked["game"]), asked["beside"]
    other = _numbered(past, max(1, finished.number - 1) if beside is None else beside)
    return side_page(
        request,
        group,
        "debrief/page",
        number=finished.number,
        games=list(past.games),
        debrief=Debrief(Played.of(finished)),
        dots=Dots([other, finished]) if group.has_devices else None,
        stamp=stamp(GROUP.asker(group, browser), request),
    )


@never_cache
@require_safe
def dice(request: HttpRequest, code: str) -> HttpResponse:
    group = once_joined(request, code)
    played, number = Played(group.secret, group.position), None
    if "game" in request.GET:
        finished = _asked_for(request, History(group))
        played, number = Played.of(finished), finished.number
    return side_page(request, group, "dice", check=DiceCheck.of(played), number=number)


@never_cache
@require_safe
def spreadsheet(request: HttpRequest, code: str) -> HttpResponse:
    group = hosted(request, code)
    finished = _asked_for(request, History(group))
    return download(request, group, finished, f"game-{finished.number}", results_of(finished))


@never_cache
@require_safe
def all_spreadsheet(request: HttpRequest, code: str) -> HttpResponse:
    group = hosted(request, code)
    past = History(group)
    rows = results_of_all(past.games.values())
    return download(request, group, _numbered(past, None), "all-games", rows)


def _asked_for(request: HttpRequest, past: History) -> Finished:
    return _numbered(past, cleaned(GameNumberForm, request.GET)["game"])


def _numbered(past: History, number: int | None) -> Finished:
    """Or else the latest."""
    if not past.games:
        raise Refusal(GroupCause.NOT_FINISHED)
    if finished := past.games.get(len(past.games) if number is None else number):
        return finished
    raise Missing(GroupCause.NO_SUCH_NUMBER)
