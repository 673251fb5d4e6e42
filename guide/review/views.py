"""One address is both the score sheet and the review of a game."""

from dataclasses import replace
from io import BytesIO

from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from guide.review import page
from guide.review.forms import LinkForm
from guide.review.played import PlayedGame
from guide.review.visitor import Visitor, visitor_of
from guide.sheet import display
from guide.sheet.filler import fill
from guide.sheet.forms import Press, SheetForm
from guide.sheet.scoring import Sheet, score
from piggame.display import refusals
from piggame.engine.rules import Position
from piggame.web import limits, slow_work
from piggame.web.addresses import visitor_address
from piggame.web.browsers import browser_in
from piggame.web.refusals import Refusal
from piggame.web.requests import PAGE_METHODS, is_htmx

# From these sizes on, work takes about 50 ms, and is done where it cannot delay a move.
_SLOW_GAME, _SLOW_TEXT = 250, 500
# From these on, it counts against the visitor's address.
_LONG_GAME, _LONG_TEXT = 500, 4000


@csrf_exempt  # the form posts only to escape the length of an address: nothing is stored
@require_http_methods(PAGE_METHODS)
def review(request: HttpRequest) -> HttpResponse:
    query = request.POST if request.method == "POST" else request.GET
    form = SheetForm(query)
    try:
        if form.is_a_paste:
            return _from_text(request, form, LinkForm(query))
        return _from_boxes(request, form)
    except Refusal as refusal:
        return display.page(request, form, form.sheet, refusals.explain(refusal), refusal.status)


def _from_text(request: HttpRequest, form: SheetForm, link: LinkForm) -> HttpResponse:
    """Our own notation opens its review. Any other text only fills the sheet."""
    if "game" in form.errors or "game" in link.errors:
        return display.page(request, form, form.sheet, _first_error(form, link))
    if len(form.text) > _LONG_TEXT or len(link.moves) > _LONG_GAME:
        limits.LONG_REVIEWS.spend(visitor_address(request))
    game = link.played_game()
    if game and (form.press is not Press.FILL or not game.fits_a_sheet):
        return _show(request, game)
    if game:
        return display.page(request, form, _sheet_of(game))
    is_slow = len(form.text) > _SLOW_TEXT
    filled = slow_work.run(fill, form.text, form.sheet) if is_slow else fill(form.text, form.sheet)
    if not filled.sheet.turns:
        problem = _("We found no dice in this text. Write each turn’s rolls, such as 4 6 3.")
        return display.page(request, form, form.sheet, problem, unused=filled.unused)
    return display.page(request, form, filled.sheet, _first_error(link), unused=filled.unused)


def _from_boxes(request: HttpRequest, form: SheetForm) -> HttpResponse:
    sheet = form.sheet
    if is_htmx(request):
        return display.changes(request, form)
    if form.press is Press.REORDER:
        return display.page(request, form, sheet.from_its_starter())
    if form.press is not Press.REVIEW or form.errors:
        return display.page(request, form, sheet, _first_error(form))
    if not sheet.turns:
        return display.page(request, form, sheet, _("Type the dice of at least one turn first."))
    moves = score(sheet).moves
    if not moves or any(form.name_errors(sheet)):
        return display.page(request, form, sheet, _("Put the marked boxes right first."))
    if len(moves) > _LONG_GAME:
        limits.LONG_REVIEWS.spend(visitor_address(request))
    opening = Position.opening(sheet.players, sheet.target)
    return _show(request, PlayedGame(opening, moves, form.players_names(), frozenset()))


def _show(request: HttpRequest, game: PlayedGame) -> HttpResponse:
    # A long game is drawn in place: it has been counted, and its address may not fit a header.
    if request.method == "POST" and len(game.moves) <= _LONG_GAME:
        return redirect(game.url)
    visitor = visitor_of(game, browser_in(request.COOKIES))
    if len(game.moves) > _SLOW_GAME:
        environ = {key: value for key, value in request.META.items() if isinstance(value, str)}
        environ["wsgi.url_scheme"] = request.scheme or "http"
        drawn = slow_work.run(_draw, environ, replace(game), visitor)  # a copy, without its replay
    else:
        drawn = page.draw(request, game, visitor)
    return HttpResponse(drawn, headers={"Cache-Control": "private"})  # it may say "you"


def _draw(environ: dict[str, str], game: PlayedGame, visitor: Visitor) -> str:
    """A request cannot be sent to another process, so it is made again from its headers."""
    return page.draw(WSGIRequest({**environ, "wsgi.input": BytesIO()}), game, visitor)


def _sheet_of(game: PlayedGame) -> Sheet:
    return Sheet(
        game.opening.target,
        len(game.players),
        [player.own_name for player in game.players],
        game.notation.replace("h", "").split(),
        is_unfinished=bool(game.end.rolls),
    )


def _first_error(*forms: SheetForm | LinkForm) -> str:
    return next((str(errors[0]) for form in forms for errors in form.errors.values()), "")
