"""Moving a place in a room of either kind to another device."""

from math import ceil
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, re_path, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django.views.generic import RedirectView

from piggame.actions.table import Asker
from piggame.display.refusals import explain
from piggame.display.stamps import stamp
from piggame.views.answers import go_to
from piggame.web.addresses import absolute_url
from piggame.web.browsers import browser_of
from piggame.web.refusals import Missing
from piggame.web.requests import PAGE_METHODS
from rooms.core import seat_links
from rooms.core.display.invitations import Invitation
from rooms.core.forms import SeatForm
from rooms.core.kind import RoomKind
from rooms.core.views.page import perform, requested_room, see
from rooms.models import RoomType


def routes(letter: str, kind: RoomKind[Any]) -> list[URLPattern]:
    token = rf"(?P<token>[-a-zA-Z0-9_]{{{seat_links.TOKEN_LENGTH}}})"
    return [
        path(f"{letter}/<code>/seat/", issue, {"kind": kind}, name="issue_seat_link"),
        path(f"{letter}/<code>/seat/<slug:token>/", redeem, {"kind": kind}, name="seat_link"),
        # A link in a message takes with it whatever was typed next.
        re_path(
            rf"^{letter}/(?P<code>[^/]+)/seat/{token}[\s\S]*$",
            RedirectView.as_view(pattern_name=f"{kind.namespace}:seat_link"),
        ),
    ]


@never_cache
@require_http_methods(PAGE_METHODS)
def issue(request: HttpRequest, code: str, kind: RoomKind[Any]) -> HttpResponse:
    room, browser = requested_room(request, kind, code), browser_of(request)
    if request.method != "POST":
        return _show_link(request, kind, kind.asker(room, browser))
    room = see(kind, room, browser, has_script=None)
    perform(request, kind, room, do="make_link")
    name = f"{kind.namespace}:issue_seat_link"
    return go_to(request, reverse(name, args=[room.code], query={"seat": request.POST["seat"]}))


@never_cache
@require_http_methods(PAGE_METHODS)
def redeem(request: HttpRequest, code: str, token: str, kind: RoomKind[Any]) -> HttpResponse:
    room, browser = requested_room(request, kind, code), browser_of(request)
    try:
        holder = seat_links.holder_of(room, token, kind.asker(room, browser).now)
    except Missing:
        # On the device that used the link, this is Back or a second tap.
        if room.member_of(browser) is None:
            raise
        return redirect(_address(kind, room))
    if request.method == "POST":
        action = "change_seat" if "gives_up" in request.POST else "take_seat"
        perform(request, kind, room, do=action, token=token)
        return redirect(_address(kind, room))
    asker, own, names = kind.asker(room, browser), room.member_of(browser), kind.names(room)
    obstacle = asker.why_not("change_seat" if own else "take_seat", token=token)
    context = _way_back(kind, room) | {
        "name": names[holder.number],
        "own_name": names[own.number] if own else "",
        "stamp": stamp(asker, request),
        "holder": holder,
        "obstacle": explain(obstacle) if obstacle else "",
    }
    return render(request, "rooms/take_seat.html", context)


def _show_link(request: HttpRequest, kind: RoomKind[Any], asker: Asker[Any]) -> HttpResponse:
    room, form = asker.state, SeatForm(request.GET)
    link = seat_links.made_by(asker, form.cleaned_data["seat"]) if form.is_valid() else None
    if link is None:
        return redirect(_address(kind, room))
    address = reverse(f"{kind.namespace}:seat_link", args=[room.code, link.token])
    context = _way_back(kind, room) | {
        "name": kind.names(room)[form.cleaned_data["seat"]],
        "plays": room.numbered(form.cleaned_data["seat"]).plays,
        "invitation": Invitation(absolute_url(request, address)),
        "minutes": ceil((link.expires_at - asker.now).total_seconds() / 60),
    }
    return render(request, "rooms/seat_link.html", context)


def _way_back(kind: RoomKind[Any], room: Any) -> dict[str, object]:
    return {"back": _address(kind, room), "in_class": kind.store.room_type is RoomType.GROUP}


def _address(kind: RoomKind[Any], room: Any) -> str:
    return reverse(f"{kind.namespace}:room", args=[room.code])
