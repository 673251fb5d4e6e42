"""Who may open the pages that a class leads to, and what those pages share."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from piggame.display import spreadsheets
from piggame.web.browsers import browser_of
from rooms.core import codes, rules
from rooms.core.state import Finished
from rooms.core.views.page import requested_room
from rooms.group import history
from rooms.group.kind import GROUP
from rooms.group.state import GroupState


def once_joined(request: HttpRequest, code: str) -> GroupState:
    """Someone who has since left may still look back."""
    group, browser = requested_room(request, GROUP, code), browser_of(request)
    if not history.was_in(group, browser):
        raise group.why_outside(browser)
    return group


def hosted(request: HttpRequest, code: str) -> GroupState:
    group = requested_room(request, GROUP, code)
    if refusal := rules.host(GROUP.asker(group, browser_of(request))):
        raise refusal
    return group


def side_page(
    request: HttpRequest, group: GroupState, name: str, **context: object
) -> HttpResponse:
    own = group.member_of(browser_of(request))
    context |= {
        "group": group,
        "own": own,
        "is_host": bool(own and own.is_host),
        "kept_until": history.kept_until(group),
    }
    return render(request, f"rooms/group/{name}.html", context)


def download(
    request: HttpRequest, group: GroupState, last: Finished, what: str, rows: spreadsheets.Rows
) -> HttpResponse:
    day = timezone.localdate(last.finished_at)
    return spreadsheets.download(request, f"pig-{codes.grouped(group.code)}-{day}-{what}.csv", rows)
