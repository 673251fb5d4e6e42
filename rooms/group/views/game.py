"""A group game's page, and the forms on it."""

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from piggame.display.refusals import explain
from piggame.game.state import Moment
from piggame.web import limits
from piggame.web.addresses import absolute_url, visitor_address
from piggame.web.browsers import browser_of
from piggame.web.forms import MomentForm
from piggame.web.memory import remember_name, usual_name
from piggame.web.refusals import BadInput, Refusal
from piggame.web.requests import PAGE_METHODS, cleaned, is_htmx
from rooms import codes, signals
from rooms.display.invitations import Invitation
from rooms.group import store
from rooms.group.causes import GroupCause
from rooms.group.display.stage import Stage
from rooms.group.services import actions, permissions, play, visits
from rooms.group.services.permissions import Action
from rooms.group.state import GroupState
from rooms.group.views.forms import GameForm, JoinForm, SeatForm

_FORMS: dict[Action, type[Form]] = {
    Action.JOIN: JoinForm,
    Action.RENAME: SeatForm,
    Action.REMOVE: SeatForm,
    Action.ALLOW_BACK: SeatForm,
}


def requested_group(request: HttpRequest, code: str) -> GroupState:
    return visits.find(code, browser_of(request), visitor_address(request))


@never_cache
@require_http_methods(PAGE_METHODS)
def game(request: HttpRequest, code: str) -> HttpResponse:
    group, browser = requested_group(request, code), browser_of(request)
    if request.method != "POST":
        if group.code != code:
            return redirect("group:game", group.code)
        return _show(request, visits.see(group, browser, has_script=is_htmx(request) or None))
    limits.ACTIONS.spend(browser)
    try:
        group = _act(request, visits.see(group, browser, has_script=is_htmx(request)))
    except Refusal as refusal:
        if is_htmx(request):
            raise
        return _show(request, store.load(group.code), refusal)
    response = _show(request, group) if is_htmx(request) else redirect(request.get_full_path())
    if request.POST["do"] == Action.JOIN and "name" in request.POST:
        remember_name(request, response, cleaned(JoinForm, request.POST)["name"])
    return response


def _act(request: HttpRequest, group: GroupState) -> GroupState:
    browser, do = browser_of(request), request.POST.get("do", "")
    if do not in set(Action):
        raise BadInput(GroupCause.NO_SUCH_ACTION)
    action = Action(do)
    if action not in play.PRESSES:
        fields = cleaned(_FORMS.get(action, GameForm), request.POST)
        return actions.perform(group.code, browser, action, fields)
    moment = cleaned(MomentForm, request.POST)
    pressed = play.press(group, browser, action, Moment(moment["game"], moment["at"]))
    if pressed.revision > group.revision:
        signals.announce(pressed)
    return pressed


def _show(request: HttpRequest, group: GroupState, refusal: Refusal | None = None) -> HttpResponse:
    browser = browser_of(request)
    if is_htmx(request):
        return HttpResponse(Stage(group, timezone.now()).for_browser(browser))
    context = {"group": group, "browser": browser, "notice": explain(refusal) if refusal else ""}
    status = refusal.status if refusal else 200
    if not group.is_inside(browser):
        obstacle = permissions.why_not(group, browser, Action.JOIN)
        context["reason"] = explain(obstacle) if obstacle else ""
        context["name"] = request.POST.get("name", usual_name(request))
        return render(request, "rooms/group/join.html", context, status=status)
    context |= {
        "stage": Stage(group, timezone.now()),
        "invitation": Invitation(absolute_url(request, reverse("group:game", args=[group.code]))),
        "address": absolute_url(request, reverse("group:code")).partition("://")[2].rstrip("/"),
        "code": codes.grouped(group.code),
    }
    return render(request, "rooms/group/page.html", context, status=status)
