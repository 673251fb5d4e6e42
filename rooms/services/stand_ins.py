"""Beginner plays for someone who is away or idle, until they take the seat back."""

from piggame.game import moves
from piggame.game.state import Moment
from piggame.web.refusals import Refusal, Stale
from rooms.store import Change


def call(change: Change, game: str, at: int) -> None:
    seat, running = change.own_seat(), change.room.running_game
    if running is None or running.mover.stand_in:
        raise Stale
    moves.require_current(running, Moment(game, at))
    if seat == change.room.mover or not change.room.needs_stand_in(change.now):
        raise Refusal("Give them a little longer before Beginner stands in.")
    change.update_player(running, running.position.to_move, stand_in=True)


def take_back(change: Change) -> None:
    seat, running = change.own_seat(), change.room.running_game
    if running is None or seat.player is None or not change.room.has_stand_in(seat):
        raise Stale
    change.update_player(running, seat.player, stand_in=False)
