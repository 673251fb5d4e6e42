"""What the page of a room of either kind does with a request."""

from collections.abc import Callable
from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from piggame.views.answers import answer, sent_by
from piggame.web.addresses import visitor_address
from piggame.web.browsers import browser_in, browser_of
from piggame.web.memory import remember_name, usual_name
from piggame.web.names import clean_name
from piggame.web.refusals import Refusal
from piggame.web.requests import is_htmx
from rooms.core import codes, lookup, names, presence
from rooms.core.kind import RoomKind
from rooms.core.live import changes
from rooms.core.live.audience import current_room, watched_room
from rooms.core.state import R


def requested_room(request: HttpRequest, kind: RoomKind[R], typed_code: str) -> R:
    code = codes.read_code(typed_code) or ""
    room = current_room(kind, code) if is_htmx(request) else kind.store.load(code)
    return lookup.found(room, browser_of(request), visitor_address(request), kind.missing)


def serve(
    request: HttpRequest,
    kind: RoomKind[R],
    typed_code: str,
    show: Callable[[HttpRequest, R, Refusal | None], HttpResponse],
) -> HttpResponse:
    browser = browser_of(request)
    if request.method != "POST":
        room = requested_room(request, kind, typed_code)
        if room.code != typed_code:
            return redirect(f"{kind.namespace}:room", room.code)
        # A page that polls has a script. One without our cookie could never be told from the next.
        polls = is_htmx(request) and browser_in(request.COOKIES) is not None
        return show(request, see(kind, room, browser, has_script=polls or None), None)
    room = _room_to_act_on(request, kind, typed_code)
    # Being seen comes first: a host who is back must be the host again before they act.
    with suppress(presence.TooManyWatchers):
        room = see(kind, room, browser, has_script=is_htmx(request))
    outcome = changes.act(kind, room, browser, sent_by(request))
    response = answer(request, outcome, show)
    gave_a_name = request.POST.get("do") in {"join", "rename"} and "name" in request.POST
    if gave_a_name and not outcome.refusal:
        remember_name(request, response, clean_name(request.POST.get("name", "")))
    return response


def perform(request: HttpRequest, kind: RoomKind[R], room: R, **fields: str) -> None:
    """For a page beside the room's, whose address says what is done. Raises any refusal."""
    if refusal := changes.act(kind, room, browser_of(request), sent_by(request) | fields).refusal:
        raise refusal


def _room_to_act_on(request: HttpRequest, kind: RoomKind[R], typed_code: str) -> R:
    """The writer brings it up to date, so a member's press needs no connection of its own."""
    watched = watched_room(kind, typed_code) if is_htmx(request) else None
    if watched and watched.member_of(browser_of(request)):
        return watched
    return requested_room(request, kind, typed_code)


def see(kind: RoomKind[R], room: R, browser: str, *, has_script: bool | None) -> R:
    def seeing(current: R) -> R:
        return presence.seeing(current, browser, timezone.now(), has_script=has_script)

    return room if seeing(room) is room else changes.edit(kind, room, seeing)


def offered_name(request: HttpRequest) -> str:
    """What a name box begins with."""
    if "name" in request.POST:
        return request.POST.get("name", "")
    name = usual_name(request)
    return "" if name and names.is_barred(browser_of(request), name) else name
