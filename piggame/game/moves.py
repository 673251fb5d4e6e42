"""The one gate that every move passes, in every mode."""

from enum import StrEnum

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from piggame.engine import dice, notation
from piggame.engine.rules import Hold, IllegalMove, Move, Roll
from piggame.engine.situation import Situation
from piggame.game import records, store
from piggame.game.state import GameState, Moment
from piggame.web.refusals import Refusal, Stale


class Press(StrEnum):
    ROLL = "roll"
    HOLD = "hold"
    CONTINUE = "continue"  # asks for the computer's next move


def play(game: GameState, browser: str, press: Press, moment: Moment) -> GameState:
    """Makes the move for a browser that the caller has let into this game."""
    require_current(game, moment)
    if press is Press.CONTINUE:
        holds = _computer_holds(game)
    else:
        _require_turn(game, browser)
        holds = press is Press.HOLD
    return commit(game, Hold() if holds else Roll(dice.face(game.secret, game.rolls + 1)))


def require_current(game: GameState, moment: Moment) -> None:
    # A repeated Roll is legal in Pig, so checking whose turn it is would not be enough.
    if game.over or moment != game.moment:
        raise Stale


def commit(game: GameState, move: Move) -> GameState:
    """Stores a move. Raises store.Overtaken if the game has changed since it was read."""
    after = _advanced(game, move)
    if not after.over:
        return store.save(game, after)
    with transaction.atomic():
        saved = store.save(game, after)
        records.add(saved)
    return saved


def _computer_holds(game: GameState) -> bool:
    strategy = game.mover.strategy
    if strategy is None:
        raise Stale  # the player took the seat back
    return strategy.holds(Situation.of(game.position))


def _require_turn(game: GameState, browser: str) -> None:
    if game.mover.browser != browser:
        raise Refusal("It is not your turn.")
    if game.mover.stand_in:
        raise Refusal("Beginner is standing in for you. Take your seat back to play.")


def _advanced(game: GameState, move: Move) -> GameState:
    try:
        position = game.position.after(move)
    except IllegalMove as error:
        raise Refusal(str(error)) from error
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
