"""Making a room, and finding one of either kind by its code."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from piggame.display.refusals import explain
from piggame.web import limits
from piggame.web.addresses import visitor_address
from piggame.web.browsers import browser_of
from piggame.web.memory import page_pressed, remember_name, usual_name
from piggame.web.requests import PAGE_METHODS
from rooms import codes
from rooms.services import lookup, seating
from rooms.store import IsGroupGame, NoSuchRoom
from rooms.views.forms import CodeForm, CreateForm


@never_cache
@require_http_methods(PAGE_METHODS)
def start(request: HttpRequest) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    create = CreateForm(posted, initial={"name": usual_name(request)})
    find = CodeForm(request.GET if "code" in request.GET and not create.is_bound else None)
    if create.is_valid():
        return _create(request, **create.cleaned_data)
    if find.is_valid():
        try:
            return _find(request, find.cleaned_data["code"])
        except NoSuchRoom as refusal:
            find.add_error("code", explain(refusal))
    context = {"create": create, "find": find, "example": codes.EXAMPLE}
    status = 400 if create.errors or find.errors else 200
    template = "rooms/group/code.html" if find.errors else "rooms/start.html"
    return render(request, template, context, status=status)


def _create(request: HttpRequest, name: str, stands: bool) -> HttpResponse:
    limits.NEW_GAMES.spend(visitor_address(request))
    browser, page = browser_of(request), page_pressed(request)
    response = redirect(
        "rooms:room", seating.create_room(browser, name, sits=not stands, page=page)
    )
    remember_name(request, response, name)
    return response


def _find(request: HttpRequest, code: str) -> HttpResponse:
    try:
        lookup.find_room(code, browser_of(request), visitor_address(request))
    except IsGroupGame:
        return redirect("group:game", code)
    return redirect("rooms:room", code)
