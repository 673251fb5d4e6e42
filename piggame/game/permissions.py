"""Whose turn it is, and what they may do with it. Every mode's table of actions asks here."""

from piggame.game.causes import GameCause
from piggame.game.state import GameState
from piggame.web.refusals import Refusal, Stale


def why_not_roll(game: GameState | None, browser: str) -> Refusal | None:
    if game is None or game.over:
        return Stale(GameCause.OVER)
    if game.mover.browser != browser:
        return Refusal(GameCause.NOT_YOUR_TURN)
    return Refusal(GameCause.STAND_IN_PLAYS) if game.mover.stand_in else None


def why_not_hold(game: GameState | None, browser: str) -> Refusal | None:
    if refusal := why_not_roll(game, browser):
        return refusal
    return None if game and game.position.rolls else Refusal(GameCause.NOTHING_TO_HOLD)


def why_not_continue(game: GameState | None) -> Refusal | None:
    return None if game and game.awaits_computer else Stale()
