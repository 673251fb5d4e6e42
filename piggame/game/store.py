"""Creates, loads and saves games."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache

import msgspec
from django.utils.crypto import salted_hmac

from piggame.engine import dice, notation
from piggame.engine.rules import Position, Roll, replay
from piggame.game import rows
from piggame.game.causes import GameCause
from piggame.game.state import GameState, Player
from piggame.models import Game, Mode
from piggame.web.refusals import Missing

# What can change after a game is created. Each is a field of both Game and GameState.
_CHANGEABLE = (
    "players",
    "notation",
    "undos",
    "stand_in_moves",
    "over",
    "assisted",
    "hint_at",
    "shows_hints",
    "shows_chances",
    "moved_at",
)


class Overtaken(Exception):
    """The stored game is at a later revision than the one that was changed."""


def create(
    mode: Mode,
    seated: Sequence[Player],
    target: int,
    starter: int,
    *,
    key: str = "",
    **columns: object,
) -> Game:
    """Starts a game. `seated` is in seat order, and play goes round from the seat `starter`.

    Any number of calls with one `key` make one game, and return it as it now is.
    """
    fields = {
        "mode": mode,
        "secret": dice.new_secret(),
        "target": target,
        "players": msgspec.to_builtins([*seated[starter:], *seated[:starter]]),
        **columns,
    }
    if not key:
        return Game.objects.create(id=secrets.token_hex(8), **fields)
    game_id = salted_hmac("piggame.game.store", key, algorithm="sha256").hexdigest()[:16]
    return Game.objects.get_or_create(fields, id=game_id)[0]


def load(game_id: str, *, lock: bool = False) -> GameState:
    if stored := rows.find(Game, "id", game_id, lock=lock):
        return state_of(stored[0])
    raise Missing(GameCause.NO_SUCH_GAME)


def state_of(game: Game) -> GameState:
    position, moves, rolls = _replayed(game.notation, len(game.players), game.target)
    return GameState(
        id=game.id,
        mode=Mode(game.mode),
        secret=game.secret,
        players=msgspec.convert(game.players, tuple[Player, ...]),
        notation=game.notation,
        position=position,
        moves=moves,
        rolls=rolls,
        stand_in_moves=tuple(game.stand_in_moves),
        over=game.over,
        assisted=game.assisted,
        hint_at=game.hint_at,
        shows_chances=game.shows_chances,
        revision=game.revision,
        moved_at=game.moved_at,
        own_die=game.own_die,
        undos=game.undos,
        shows_hints=game.shows_hints,
    )


def save(before: GameState, after: GameState) -> GameState:
    """Writes what changed, by compare-and-swap on the revision."""
    changes = {
        field: msgspec.to_builtins(getattr(after, field), builtin_types=[datetime])
        for field in _CHANGEABLE
        if getattr(after, field) != getattr(before, field)
    }
    revision = before.revision + 1
    unchanged = {"id": before.id, "revision": before.revision}
    if not rows.update(Game, unchanged, **changes, revision=revision):
        raise Overtaken
    return msgspec.structs.replace(after, revision=revision)


@lru_cache(maxsize=256)
def _replayed(played: str, players: int, target: int) -> tuple[Position, int, int]:
    """The position, and how many moves and rolls led to it. One request reads a game often."""
    moves = notation.parse(played)
    rolls = sum(isinstance(move, Roll) for move in moves)
    return replay(Position.opening(players, target), moves), len(moves), rolls
