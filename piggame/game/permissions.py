"""May this browser do this in a game, now? The services enforce the answers; the board asks.

Each answer is the cause of a refusal, or None when there is none.
"""

from piggame.game.causes import GameCause
from piggame.game.state import GameState
from piggame.models import Mode
from piggame.web.refusals import NotAllowed, Refusal


def require(obstacle: GameCause | None) -> None:
    if obstacle is GameCause.NOT_YOUR_GAME:
        raise NotAllowed(obstacle)
    if obstacle:
        raise Refusal(obstacle)


def why_not_own(game: GameState, browser: str) -> GameCause | None:
    is_owner = game.mode is not Mode.ROOM and game.player_of(browser) is not None
    return None if is_owner else GameCause.NOT_YOUR_GAME


def why_not_roll(game: GameState, browser: str) -> GameCause | None:
    if game.over:
        return GameCause.OVER
    mover = game.mover
    if mover.browser != browser:
        return GameCause.NOT_YOUR_TURN
    return GameCause.STAND_IN_PLAYS if mover.stand_in else None


def why_not_hold(game: GameState, browser: str) -> GameCause | None:
    return why_not_roll(game, browser) or (
        None if game.position.rolls else GameCause.NOTHING_TO_HOLD
    )


def why_not_continue(game: GameState) -> GameCause | None:
    if game.over:
        return GameCause.OVER
    return None if game.mover.strategy else GameCause.NO_COMPUTER_TO_MOVE


def why_not_undo(game: GameState, browser: str) -> GameCause | None:
    if not game.own_die:
        return GameCause.SITE_ROLLS
    return why_not_own(game, browser) or (None if game.moves else GameCause.NOTHING_TO_UNDO)


def why_not_coach(game: GameState, browser: str) -> GameCause | None:
    if obstacle := why_not_own(game, browser):
        return obstacle
    return None if game.mode is Mode.COMPUTER else GameCause.NO_COACH


def why_not_hint(game: GameState, browser: str) -> GameCause | None:
    return why_not_coach(game, browser) or why_not_roll(game, browser)


def why_not_rematch(game: GameState, browser: str) -> GameCause | None:
    return why_not_own(game, browser) or (None if game.over else GameCause.NOT_OVER)
