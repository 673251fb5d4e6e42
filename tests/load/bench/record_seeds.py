"""Gives one browser a long record, by the path that real games take. Runs in `manage.py shell`."""

import secrets
from functools import cache

import msgspec
from django.db import transaction

from piggame.engine import notation
from piggame.engine.opponents import BEGINNER, STEADY
from piggame.engine.rules import Position
from piggame.engine.selfplay import play_out
from piggame.game import records, store
from piggame.game.state import Player
from piggame.models import Game, Mode
from piggame.web import browsers

_TARGET = 30
_DISTINCT_GAMES = 101


@transaction.atomic
def results(count: int) -> None:
    """Against two computers and two friends. Prints the browser's cookie."""
    own = Player(0, "Ana", secrets.token_hex(16))
    others = [Player(1, "", computer=each.key) for each in (BEGINNER, STEADY)]
    others += [Player(1, name, secrets.token_hex(16)) for name in ("Ben", "Cy")]
    for number in range(count):
        game = Game(
            id=secrets.token_hex(8),
            mode=Mode.ROOM,
            target=_TARGET,
            players=msgspec.to_builtins([own, others[number % len(others)]]),
            notation=_played(number % _DISTINCT_GAMES),
            over=True,
        )
        records.add(store.state_of(game))
    print(f"{browsers.COOKIE}={browsers.cookie_value(own.browser)}")


@cache
def _played(variety: int) -> str:
    moves = play_out([BEGINNER, STEADY], f"{variety:064x}", _TARGET)
    return notation.write(Position.opening(target=_TARGET), moves)
