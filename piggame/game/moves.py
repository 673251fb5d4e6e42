"""What a press does to a game, in every mode. Each returns the next state, and stores nothing."""

from datetime import datetime

from django.conf import settings
from msgspec.structs import replace

from piggame.engine import dice, notation
from piggame.engine.rules import FACES, Hold, Move, Position, Roll, replay
from piggame.engine.situation import Situation
from piggame.game.causes import GameCause
from piggame.game.state import GameState
from piggame.web.refusals import BadInput, Refusal


def roll(game: GameState, now: datetime, face: int | None = None) -> GameState:
    """`face` is what a table's own die showed."""
    if not game.own_die:
        if face is not None:
            raise Refusal(GameCause.SITE_ROLLS)
        face = dice.face(game.secret, game.rolls + 1)
    elif face is None or face not in FACES:
        raise BadInput(GameCause.FACE_NEEDED)
    return make(game, Roll(face), now)


def play_for_computer(game: GameState, now: datetime) -> GameState:
    strategy = game.mover.strategy
    if strategy and strategy.holds(Situation.of(game.position), len(game.position.rolls)):
        return make(game, Hold(), now)
    return roll(game, now)


def make(game: GameState, move: Move, now: datetime) -> GameState:
    position = game.position.after(move)
    stood_in = (game.moves,) if game.mover.stand_in and isinstance(move, Roll | Hold) else ()
    return replace(
        game,
        notation=notation.extend(game.notation, game.position, move),
        position=position,
        moves=game.moves + 1,
        rolls=game.rolls + isinstance(move, Roll),
        stand_in_moves=game.stand_in_moves + stood_in,
        over=position.winner is not None or game.moves + 1 >= settings.PIG_MAX_MOVES,
        undone="",
        moved_at=now,
    )


def undo(game: GameState, now: datetime) -> GameState:
    """Takes back the latest move, even the one that ended the game."""
    *kept, undone = notation.parse(game.notation)
    opening = Position.opening(len(game.players), game.position.target)
    return replace(
        game,
        notation=notation.write(opening, kept),
        position=replay(opening, kept),
        moves=len(kept),
        rolls=game.rolls - isinstance(undone, Roll),
        undos=game.undos + 1,
        undone=game.notation[-1],
        over=False,
        moved_at=now,
    )
