"""Moving a seat to another device."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from piggame.web import limits
from piggame.web.addresses import absolute_url
from piggame.web.browsers import browser_of
from piggame.web.requests import PAGE_METHODS, cleaned
from rooms import store
from rooms.display.invitations import Invitation
from rooms.services import presence, seat_links
from rooms.views.forms import SeatForm
from rooms.views.room import requested_room


@never_cache
@require_POST
def issue(request: HttpRequest, code: str) -> HttpResponse:
    room, browser = requested_room(request, code), browser_of(request)
    limits.ACTIONS.spend(browser)
    seat = cleaned(SeatForm, request.POST)["seat"]
    presence.see(room, browser, has_script=None)
    with store.changing(room.code, browser) as change:
        token = seat_links.issue(change, seat)
    address = absolute_url(request, reverse("rooms:seat_link", args=[room.code, token]))
    context = {
        "code": room.code,
        "name": change.seat(seat).name,
        "invitation": Invitation(address),
        "minutes": max(settings.PIG_SEAT_LINK_SECONDS // 60, 1),
    }
    return render(request, "rooms/seat_link.html", context)


@never_cache
@require_http_methods(PAGE_METHODS)
def redeem(request: HttpRequest, code: str, token: str) -> HttpResponse:
    room, browser = requested_room(request, code), browser_of(request)
    if request.method != "POST":
        has_seat = room.seat_of(browser) is not None
        try:
            seat = seat_links.find(room.code, token, timezone.now())
        except seat_links.DeadLink:
            if has_seat:  # this is Back, on the device that used the link
                return redirect("rooms:room", room.code)
            raise
        context = {"code": room.code, "name": seat.name, "has_seat": has_seat}
        return render(request, "rooms/take_seat.html", context)
    limits.ACTIONS.spend(browser)
    with store.changing(room.code, browser) as change:
        seat_links.redeem(change, token)
        presence.write(room.code, browser, change.now, has_script=False)
    return redirect("rooms:room", room.code)
