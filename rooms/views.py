"""Making a seated room, and finding a room of either kind."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from piggame.display.refusals import explain
from piggame.web import limits
from piggame.web.addresses import visitor_address
from piggame.web.browsers import browser_of
from piggame.web.memory import page_pressed, remember_name
from piggame.web.refusals import Missing
from piggame.web.requests import PAGE_METHODS, is_htmx
from rooms import kinds
from rooms.core import codes, lookup
from rooms.core.forms import CodeForm
from rooms.core.views import page
from rooms.group.kind import GROUP
from rooms.seated import lobby
from rooms.seated import views as seated
from rooms.seated.forms import CreateForm
from rooms.seated.kind import SEATED


@never_cache
@require_http_methods(PAGE_METHODS)
def start(request: HttpRequest) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    create = CreateForm(posted, initial={"name": page.offered_name(request)})
    find = CodeForm(request.GET if "code" in request.GET and not create.is_bound else None)
    if create.is_valid():
        limits.NEW_GAMES.spend(visitor_address(request))
        code = lobby.create(browser_of(request), page_pressed(request), **create.cleaned_data)
        response = redirect("rooms:room", code)
        remember_name(request, response, create.cleaned_data["name"])
        return response
    if find.is_valid():
        try:
            return _go_to(request, find.cleaned_data["code"])
        except Missing as refusal:
            find.add_error("code", explain(refusal))
    context = {"create": create, "find": find, "example": codes.EXAMPLE}
    status = 400 if create.errors or find.errors else 200
    template = "rooms/group/code.html" if find.errors else "rooms/start.html"
    return render(request, template, context, status=status)


@never_cache
def room(request: HttpRequest, code: str) -> HttpResponse:
    """A class's code works in a seated room's address too."""
    if not is_htmx(request) and kinds.kind_of(codes.read_code(code) or "") is GROUP:
        return _go_to(request, code)
    return seated.room(request, code)


@never_cache
@require_safe
def of_game(request: HttpRequest, game_id: str) -> HttpResponse:
    return _go_to(request, lookup.code_of_game(game_id, browser_of(request)))


def _go_to(request: HttpRequest, typed: str) -> HttpResponse:
    kind = kinds.kind_of(codes.read_code(typed) or "") or SEATED
    return redirect(f"{kind.namespace}:room", page.requested_room(request, kind, typed).code)
