"""Loads and saves games."""

from functools import lru_cache
from typing import Any

import msgspec

from piggame.actions.columns import changed_columns, columns_of
from piggame.engine import notation
from piggame.engine.rules import Position, Roll, replay
from piggame.game import records
from piggame.game.causes import GameCause
from piggame.game.state import GameState, Player
from piggame.models import Game, Mode, pending, rows
from piggame.web.refusals import Missing

# Each is a field of both Game and GameState.
_FIXED = ("mode", "secret", "own_die")
_CHANGEABLE = (
    "players",
    "notation",
    "undos",
    "undone",
    "stand_in_moves",
    "over",
    "assisted",
    "hint_at",
    "shows_hints",
    "shows_chances",
    "revision",
    "moved_at",
)


def load(game_id: str) -> GameState:
    if stored := rows.find(Game, "id", [game_id]):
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
        undone=game.undone,
        shows_hints=game.shows_hints,
    )


def add_in_room(game: GameState) -> None:
    """Its id is random, so there is no earlier copy to look for."""
    rows.insert(Game(id=game.id, **_columns(game)))


def add(game: GameState, owner: str = "") -> GameState:
    """If a game with its id is stored already, returns that one as it now is."""
    stored, is_new = Game.objects.get_or_create(_columns(game) | {"owner": owner}, id=game.id)
    return game if is_new else state_of(stored)


def save(before: GameState, after: GameState) -> None:
    if changes := changed_columns(before, after, _CHANGEABLE):
        pending.update(Game, before.id, **changes)
    if after.over and not before.over:
        records.add(after)
    elif before.over and not after.over:
        records.withdraw(after.id)


def _columns(game: GameState) -> dict[str, Any]:
    return columns_of(game, (*_FIXED, *_CHANGEABLE)) | {"target": game.position.target}


@lru_cache(maxsize=256)
def _replayed(played: str, players: int, target: int) -> tuple[Position, int, int]:
    """The position, and how many moves and rolls led to it. One request reads a game often."""
    moves = notation.parse(played)
    rolls = sum(isinstance(move, Roll) for move in moves)
    return replay(Position.opening(players, target), moves), len(moves), rolls
