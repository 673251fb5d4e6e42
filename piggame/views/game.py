"""Playing a game without a room."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from piggame.actions import gate
from piggame.actions.table import Asker
from piggame.display.board import Board, BoardView
from piggame.display.players import names_of
from piggame.display.refusals import explain
from piggame.display.score_sheet import ScoreSheet
from piggame.display.stamps import stamp
from piggame.game import own_games, store
from piggame.game.actions import ACTIONS
from piggame.game.causes import GameCause
from piggame.game.state import GameState
from piggame.models import Mode
from piggame.views.answers import answer, go_to, sent_by
from piggame.web import limits
from piggame.web.addresses import visitor_address
from piggame.web.browsers import browser_of
from piggame.web.refusals import Missing, Refusal
from piggame.web.requests import PAGE_METHODS, in_focus, is_htmx


@never_cache
@require_http_methods(PAGE_METHODS)
def game(request: HttpRequest, game_id: str) -> HttpResponse:
    state = _load(game_id)
    if request.method != "POST":
        return _show(request, state)
    is_rematch = request.POST.get("do") == "rematch"
    if is_rematch:
        limits.NEW_GAMES.spend(visitor_address(request))
    subject = gate.Subject(ACTIONS, own_games.OWN_GAMES, game_id, state)
    outcome = gate.act(subject, browser_of(request), sent_by(request))
    if is_rematch and not outcome.refusal:
        address = reverse("piggame:game", args=[own_games.latest_rematch(outcome.state)])
        return go_to(request, address if in_focus(request) else f"{address}?focus=off")
    return answer(request, outcome, _show)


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


def _show(request: HttpRequest, state: GameState, refusal: Refusal | None = None) -> HttpResponse:
    asker = Asker(ACTIONS, state, browser_of(request), timezone.now())
    view = BoardView(Board(state, names=names_of(state, asker.browser)), asker)
    context = {"view": view, "stamp": stamp(asker, request)}
    if is_htmx(request):
        return render(request, "piggame/stage.html", context)
    page = {
        "sheet": ScoreSheet(state, asker.browser),
        "focus": in_focus(request),
        "notice": explain(refusal) if refusal else "",
    }
    return render(request, "piggame/game.html", context | page)
