"""The one gate that every move passes, in every mode."""

from enum import StrEnum

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from piggame.engine import dice, notation
from piggame.engine.rules import FACES, Hold, Move, Position, Roll, replay
from piggame.engine.situation import Situation
from piggame.game import permissions, records, store
from piggame.game.causes import GameCause
from piggame.game.state import GameState, Moment
from piggame.web.refusals import BadInput, Refusal, Stale


class Press(StrEnum):
    ROLL = "roll"
    HOLD = "hold"
    CONTINUE = "continue"  # asks for the computer's next move
    UNDO = "undo"


def play(
    game: GameState, browser: str, press: Press, moment: Moment, face: int | None = None
) -> GameState:
    """Makes the move for a browser that the caller has let into this game.

    `face` is what a table's own die showed.
    """
    if press is Press.UNDO:
        return _undo(game, browser, moment)
    require_current(game, moment)
    if press is Press.CONTINUE:
        return commit(game, _computers_move(game))
    if press is Press.HOLD:
        permissions.require(permissions.why_not_hold(game, browser))
        return commit(game, Hold())
    permissions.require(permissions.why_not_roll(game, browser))
    return commit(game, _roll(game, face))


def require_current(game: GameState, moment: Moment) -> None:
    # A repeated Roll is legal in Pig, so checking whose turn it is would not be enough.
    if game.over or moment != game.moment:
        raise Stale


def commit(game: GameState, move: Move) -> GameState:
    """Stores a legal move. Raises store.Overtaken if the game has changed since it was read."""
    after = _advanced(game, move)
    if not after.over:
        return store.save(game, after)
    with transaction.atomic():
        saved = store.save(game, after)
        records.add(saved)
    return saved


def _computers_move(game: GameState) -> Move:
    if permissions.why_not_continue(game):
        raise Stale  # the player took the seat back
    strategy = game.mover.strategy
    return Hold() if strategy and strategy.holds(Situation.of(game.position)) else _roll(game)


def _roll(game: GameState, face: int | None = None) -> Roll:
    if game.own_die:
        if face is None or face not in FACES:
            raise BadInput(GameCause.FACE_NEEDED)
        return Roll(face)
    if face is not None:
        raise Refusal(GameCause.SITE_ROLLS)
    return Roll(dice.face(game.secret, game.rolls + 1))


def _advanced(game: GameState, move: Move) -> GameState:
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
        moved_at=timezone.now(),
    )


def _undo(game: GameState, browser: str, moment: Moment) -> GameState:
    """Takes back the latest move, even the one that ended the game."""
    if moment != game.moment:
        raise Stale
    permissions.require(permissions.why_not_undo(game, browser))
    *kept, undone = notation.parse(game.notation)
    opening = Position.opening(len(game.players), game.position.target)
    before = replace(
        game,
        notation=notation.write(opening, kept),
        position=replay(opening, kept),
        moves=len(kept),
        rolls=game.rolls - isinstance(undone, Roll),
        undos=game.undos + 1,
        over=False,
        moved_at=timezone.now(),
    )
    return store.save(game, before)
