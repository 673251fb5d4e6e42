"""Moving a seat to another device."""

from math import ceil

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from piggame.display.refusals import explain
from piggame.web import limits
from piggame.web.addresses import absolute_url
from piggame.web.browsers import browser_of
from piggame.web.requests import PAGE_METHODS, cleaned
from rooms import store
from rooms.display.invitations import Invitation
from rooms.display.names import names_in
from rooms.services import presence, seat_links
from rooms.services.permissions import Permissions
from rooms.state import RoomState
from rooms.views.forms import SeatForm
from rooms.views.room import requested_room


@never_cache
@require_http_methods(PAGE_METHODS)
def issue(request: HttpRequest, code: str) -> HttpResponse:
    room, browser = requested_room(request, code), browser_of(request)
    if request.method != "POST":
        return _show_link(request, room)
    limits.ACTIONS.spend(browser)
    seat = cleaned(SeatForm, request.POST)["seat"]
    presence.see(room, browser, has_script=None)
    with store.changing(room.code, browser) as change:
        seat_links.issue(change, seat)
    return redirect(reverse("rooms:issue_seat_link", args=[room.code], query={"seat": seat}))


@never_cache
@require_http_methods(PAGE_METHODS)
def redeem(request: HttpRequest, code: str, token: str) -> HttpResponse:
    room, browser = requested_room(request, code), browser_of(request)
    try:
        if request.method != "POST":
            return _offer_seat(request, room, token)
        limits.ACTIONS.spend(browser)
        with store.changing(room.code, browser) as change:
            seat_links.redeem(change, token)
    except seat_links.DeadLink:
        # On the device that used the link, this is Back or a second tap.
        if store.load(room.code).seat_of(browser) is None:
            raise
    return redirect("rooms:room", room.code)


def _show_link(request: HttpRequest, room: RoomState) -> HttpResponse:
    form, now = SeatForm(request.GET), timezone.now()
    seat = form.cleaned_data["seat"] if form.is_valid() else 0
    link = seat_links.issued(room, seat, browser_of(request), now)
    if link is None:
        return redirect("rooms:room", room.code)
    address = reverse("rooms:seat_link", args=[room.code, link.token])
    context = {
        "code": room.code,
        "name": names_in(room)[seat],
        "invitation": Invitation(absolute_url(request, address)),
        "minutes": ceil((link.expires_at - now).total_seconds() / 60),
    }
    return render(request, "rooms/seat_link.html", context)


def _offer_seat(request: HttpRequest, room: RoomState, token: str) -> HttpResponse:
    may = Permissions(room, browser_of(request), timezone.now())
    seat, obstacle = seat_links.follow(may, token)
    context = {
        "code": room.code,
        "name": names_in(room)[seat.id],
        "number": room.players.index(seat) if seat.sits else 0,
        "obstacle": explain(obstacle) if obstacle else "",
    }
    return render(request, "rooms/take_seat.html", context)
