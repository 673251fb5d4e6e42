"""What there is to look at, and to take away, after a group game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from piggame.web.browsers import browser_of
from piggame.web.refusals import Refusal
from rooms import codes
from rooms.group.causes import GroupCause
from rooms.group.display.debrief import Debrief
from rooms.group.display.dice_check import DiceCheck
from rooms.group.display.spreadsheet import results_csv
from rooms.group.services import permissions
from rooms.group.views.game import requested_group


@never_cache
@require_safe
def debrief(request: HttpRequest, code: str) -> HttpResponse:
    group = requested_group(request, code)
    permissions.require_inside(group, browser_of(request))
    if not (group.position.is_over and group.position.rounds):
        raise Refusal(GroupCause.NOT_FINISHED)
    context = {"group": group, "debrief": Debrief(group)}
    return render(request, "rooms/group/debrief/page.html", context)


@never_cache
@require_safe
def dice(request: HttpRequest, code: str) -> HttpResponse:
    group = requested_group(request, code)
    permissions.require_inside(group, browser_of(request))
    return render(request, "rooms/group/dice.html", {"group": group, "check": DiceCheck.of(group)})


@never_cache
@require_safe
def spreadsheet(request: HttpRequest, code: str) -> HttpResponse:
    group = requested_group(request, code)
    permissions.require_host(group, browser_of(request))
    disposition = content_disposition_header(True, f"pig-{codes.grouped(group.code)}.csv")
    return HttpResponse(
        results_csv(group), "text/csv; charset=utf-8", headers={"Content-Disposition": disposition}
    )
