"""From the lobby to a game, and back for a rematch."""

from piggame.game import store as game_store
from piggame.game.state import Player
from piggame.models import Mode
from piggame.web.refusals import NotAllowed, Refusal, Stale
from rooms.models import Role
from rooms.store import Change


def set_ready(change: Change, ready: bool) -> None:
    seat = change.own_seat()
    if not change.room.in_lobby:
        raise Stale
    if seat.role is not Role.PLAYER:
        raise Refusal("Take a seat first.")
    change.update_seat(seat, ready=ready)


def set_up(change: Change, target: int, starter: int | None) -> None:
    change.require_host()
    change.require_lobby()
    if starter is not None and change.seat(starter).role is not Role.PLAYER:
        raise Refusal("Only someone with a seat can start.")
    change.update_room(target=target, starter_id=starter)


def set_options(change: Change, idle_stand_ins: bool, reactions: bool) -> None:
    change.require_host()
    change.update_room(idle_stand_ins=idle_stand_ins, reactions=reactions)


def start(change: Change) -> None:
    room, own = change.room, change.own_seat()
    if not room.may_start(own, change.now):
        raise NotAllowed("Only the host can do that.")
    if not room.in_lobby:
        raise Stale
    if problem := room.seating_problem():
        raise Refusal(problem)
    if room.unready(change.now):
        raise Refusal("Everyone must press Ready to play first.")
    seats, absent = room.players, set(room.excused(change.now)) - {own}
    starter = seats.index(room.starter or seats[0])
    seated = [
        Player(number, seat.name, seat.browser, seat.computer, stand_in=seat in absent)
        for number, seat in enumerate(seats)
    ]
    game = game_store.create(Mode.ROOM, seated, room.target, starter)
    change.update_room(game_id=game.id, in_lobby=False, news="")
    for number, seat in enumerate(seats):
        change.update_seat(seat, player=(number - starter) % len(seats), ready=bool(seat.computer))


def rematch(change: Change) -> None:
    """Brings the room back to the lobby, with whoever asked already ready."""
    seat = change.own_seat()
    if change.room.running_game:
        raise Stale
    _reopen(change)
    change.update_seat(seat, ready=seat.role is Role.PLAYER)


def _reopen(change: Change) -> None:
    """Counts the finished game, and passes the start to whoever played second."""
    room = change.room
    if room.in_lobby or room.game is None:
        return
    by_order = {seat.player: seat.id for seat in room.players if seat.player}
    change.update_room(in_lobby=True, starter_id=by_order[min(by_order)] if by_order else None)
    for seat in room.players:
        change.update_seat(seat, wins=room.wins_of(seat), player=None)
