"""Whether the browser that opened a review played in the game. Only then is anyone "you"."""

from typing import NamedTuple

from guide.review.played import PlayedGame
from piggame.game import records, store
from piggame.models import Game, Mode
from piggame.web.database import FAILURES
from piggame.web.refusals import Missing


class Visitor(NamedTuple):
    player: int | None = None
    played_in_a_room: bool = False
    owns_game: bool = False  # against the computer or on a shared device, and still stored


def visitor_of(game: PlayedGame, browser: str | None) -> Visitor:
    if browser is None:
        return Visitor()
    try:
        return _by_id(game, browser) if game.game_id else _by_moves(game, browser)
    except FAILURES:
        return Visitor()  # the link holds the whole game, so its review outlasts an outage


def _by_id(game: PlayedGame, browser: str) -> Visitor:
    try:
        stored = store.load(game.game_id)
    except Missing:
        side = records.side_of(browser, game.game_id)
        return Visitor(side if side in range(len(game.players)) else None)
    browsers = [player.browser for player in stored.players]
    is_this_game = stored.notation == game.notation and len(browsers) == len(game.players)
    if not is_this_game or browser not in browsers:
        return Visitor()
    player = None if stored.mode is Mode.TOGETHER else browsers.index(browser)
    in_a_room = stored.mode is Mode.ROOM
    return Visitor(player, played_in_a_room=in_a_room, owns_game=not in_a_room)


def _by_moves(game: PlayedGame, browser: str) -> Visitor:
    owner = game.owner_in_older_link
    same = Game.objects.filter(owner=browser, mode=Mode.COMPUTER, notation=game.notation)
    return Visitor(owner) if owner is not None and same.exists() else Visitor()
