"""Whether the browser that opened a review played in the game, and where it can go back to."""

from typing import NamedTuple

from guide.review.played import PlayedGame
from piggame.game import records, store
from piggame.models import Game, Mode
from piggame.web.database import FAILURES
from piggame.web.refusals import Missing


class Visitor(NamedTuple):
    player: int | None = None  # only a player is "you"
    played_in_a_room: bool = False  # said of the game: its room decides whom to let in
    owns_game: bool = False  # against the computer or on a shared device, and still stored


def visitor_of(game: PlayedGame, browser: str | None) -> Visitor:
    try:
        return _by_id(game, browser) if game.game_id else _by_moves(game, browser)
    except FAILURES:
        return Visitor()  # the link holds the whole game, so its review outlasts an outage


def _by_id(game: PlayedGame, browser: str | None) -> Visitor:
    try:
        stored = store.load(game.game_id)
    except Missing:
        side = records.side_of(browser, game.game_id) if browser else None
        return Visitor(side if side in range(len(game.players)) else None)
    in_a_room = stored.mode is Mode.ROOM
    browsers = [player.browser for player in stored.players]
    is_this_game = stored.notation == game.notation and len(browsers) == len(game.players)
    if not is_this_game or browser is None or browser not in browsers:
        return Visitor(played_in_a_room=in_a_room)
    player = None if stored.mode is Mode.TOGETHER else browsers.index(browser)
    return Visitor(player, played_in_a_room=in_a_room, owns_game=not in_a_room)


def _by_moves(game: PlayedGame, browser: str | None) -> Visitor:
    owner = game.owner_in_older_link
    if owner is None or browser is None:
        return Visitor()
    same = Game.objects.filter(owner=browser, mode=Mode.COMPUTER, notation=game.notation)
    return Visitor(owner) if same.exists() else Visitor()
