"""Beginner plays for someone who is away or idle, until they take the seat back."""

from piggame.game import moves
from piggame.game.state import Moment
from rooms.services.permissions import Permissions
from rooms.store import Change


def call(change: Change, game: str, at: int) -> None:
    may, running = Permissions.of(change), change.room.running_game
    if may.own and running:
        moves.require_current(running, Moment(game, at))
    may.require(may.why_not_call_stand_in())
    if running:
        change.update_player(running, running.position.to_move, stand_in=True)


def take_back(change: Change) -> None:
    may, running = Permissions.of(change), change.room.running_game
    seat = may.require(may.why_not_take_back())
    if running and seat.player is not None:
        change.update_player(running, seat.player, stand_in=False)
