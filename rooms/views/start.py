"""Making a room, and finding one by its code."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from piggame.display.refusals import explain
from piggame.web import limits
from piggame.web.addresses import visitor_address
from piggame.web.browsers import browser_of
from piggame.web.requests import PAGE_METHODS
from rooms.services import lookup, seating
from rooms.store import NoSuchRoom
from rooms.views.forms import CodeForm, CreateForm


@require_http_methods(PAGE_METHODS)
def start(request: HttpRequest) -> HttpResponse:
    browser, address = browser_of(request), visitor_address(request)
    create = CreateForm(request.POST if request.method == "POST" else None)
    find = CodeForm(request.GET if "code" in request.GET and not create.is_bound else None)
    if create.is_valid():
        limits.NEW_GAMES.spend(address)
        name, stands = create.cleaned_data["name"], create.cleaned_data["stands"]
        return redirect("rooms:room", seating.create_room(browser, name, sits=not stands))
    if find.is_valid():
        try:
            room = lookup.find_room(find.cleaned_data["code"], browser, address)
            return redirect("rooms:room", room.code)
        except NoSuchRoom as refusal:
            find.add_error("code", explain(refusal))
    status = 400 if create.errors or find.errors else 200
    return render(request, "rooms/start.html", {"create": create, "find": find}, status=status)
