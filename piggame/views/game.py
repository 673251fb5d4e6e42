"""Playing a game without a room."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from piggame.display.board import Board, BoardView
from piggame.display.players import names_of
from piggame.display.score_sheet import ScoreSheet
from piggame.game import own_games, store
from piggame.game.causes import GameCause
from piggame.game.moves import Press
from piggame.game.state import GameState, Moment
from piggame.models import Mode
from piggame.web import limits
from piggame.web.addresses import visitor_address
from piggame.web.browsers import browser_of
from piggame.web.forms import FaceForm, MomentForm
from piggame.web.refusals import BadInput, Missing, Stale
from piggame.web.requests import PAGE_METHODS, cleaned, in_focus, is_htmx


@never_cache
@require_http_methods(PAGE_METHODS)
def game(request: HttpRequest, game_id: str) -> HttpResponse:
    if request.method != "POST":
        return _show(request, _load(game_id))
    limits.ACTIONS.spend(browser_of(request))
    if request.POST.get("do") == "rematch":
        return _rematch(request, game_id)
    try:
        state = _act(request, game_id)
    except Stale:
        state = _load(game_id)
    return _show(request, state) if is_htmx(request) else redirect(request.get_full_path())


@never_cache
@require_safe
def aside(request: HttpRequest, game_id: str) -> HttpResponse:
    sheet = ScoreSheet(_load(game_id), browser_of(request))
    return render(request, "piggame/board/aside.html", {"sheet": sheet})


@never_cache
@require_safe
def dice(request: HttpRequest, game_id: str) -> HttpResponse:
    """For a game of any mode, since a room moves on from its game as soon as anyone asks."""
    sheet = ScoreSheet(store.load(game_id), browser_of(request))
    return render(request, "piggame/dice.html", {"sheet": sheet})


def _load(game_id: str) -> GameState:
    state = store.load(game_id)
    if state.mode is Mode.ROOM:
        raise Missing(GameCause.IN_A_ROOM)
    return state


def _act(request: HttpRequest, game_id: str) -> GameState:
    browser, do = browser_of(request), request.POST.get("do", "")
    if do in {"show_chances", "hide_chances"}:
        return own_games.show_chances(game_id, browser, shown=do == "show_chances")
    if do in {"show_hints", "hide_hints"}:
        return own_games.show_hints(game_id, browser, shown=do == "show_hints")
    if do not in {"hint", *Press}:
        raise BadInput(GameCause.NO_SUCH_ACTION)
    moment = Moment(**cleaned(MomentForm, request.POST))
    if do == "hint":
        return own_games.ask_for_hint(game_id, browser, moment)
    face = cleaned(FaceForm, request.POST)["face"] if "face" in request.POST else None
    return own_games.play(game_id, browser, Press(do), moment, face)


def _rematch(request: HttpRequest, game_id: str) -> HttpResponse:
    limits.NEW_GAMES.spend(visitor_address(request))
    following = own_games.rematch(game_id, browser_of(request))
    address = reverse("piggame:game", args=[following.id])
    if not in_focus(request):
        address += "?focus=off"
    return HttpResponseClientRedirect(address) if is_htmx(request) else redirect(address)


def _show(request: HttpRequest, state: GameState) -> HttpResponse:
    browser = browser_of(request)
    view = BoardView(Board(state, names=names_of(state, browser)), browser)
    if is_htmx(request):
        return render(request, "piggame/stage.html", {"view": view})
    context = {"view": view, "sheet": ScoreSheet(state, browser), "focus": in_focus(request)}
    return render(request, "piggame/game.html", context)
