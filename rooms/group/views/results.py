"""What there is to look at, and to take away, after a group game. `?game=` says which."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from piggame.display import spreadsheets
from piggame.web.browsers import browser_of
from piggame.web.refusals import Missing, Refusal
from piggame.web.requests import cleaned
from rooms.core import codes, past, rules
from rooms.core.state import Finished
from rooms.core.views.page import requested_room
from rooms.group.causes import GroupCause
from rooms.group.display.debrief import Debrief
from rooms.group.display.dice_check import DiceCheck
from rooms.group.display.spreadsheet import results_of
from rooms.group.forms import GameNumberForm
from rooms.group.kind import GROUP
from rooms.group.state import GroupState, Played


@never_cache
@require_safe
def debrief(request: HttpRequest, code: str) -> HttpResponse:
    group = _once_joined(request, code)
    finished = _asked_for(request, group)
    context = {"group": group, "finished": finished, "debrief": Debrief(Played.of(finished))}
    return render(request, "rooms/group/debrief/page.html", context)


@never_cache
@require_safe
def dice(request: HttpRequest, code: str) -> HttpResponse:
    group = _once_joined(request, code)
    is_current = "game" not in request.GET
    played = (
        Played(group.secret, group.position)
        if is_current
        else Played.of(_asked_for(request, group))
    )
    return render(request, "rooms/group/dice.html", {"group": group, "check": DiceCheck.of(played)})


@never_cache
@require_safe
def spreadsheet(request: HttpRequest, code: str) -> HttpResponse:
    group = requested_room(request, GROUP, code)
    if refusal := rules.host(GROUP.asker(group, browser_of(request))):
        raise refusal
    finished = _asked_for(request, group)
    day = timezone.localdate(finished.finished_at)
    name = f"pig-{codes.grouped(group.code)}-{day}-game-{finished.number}.csv"
    return spreadsheets.download(request, name, results_of(finished))


def _once_joined(request: HttpRequest, code: str) -> GroupState:
    """These pages have no names, so someone who has since left may see them too."""
    group, browser = requested_room(request, GROUP, code), browser_of(request)
    if group.record_of(browser) is None and group.former_seat_of(browser) is None:
        raise group.why_outside(browser)
    return group


def _asked_for(request: HttpRequest, group: GroupState) -> Finished:
    number = cleaned(GameNumberForm, request.GET)["game"]
    if group.finished is None:
        raise Refusal(GroupCause.NOT_FINISHED)
    if number is None:
        return group.finished
    if number <= group.finished.number and (finished := past.game(group.code, number)):
        return finished
    raise Missing(GroupCause.NO_SUCH_NUMBER)
