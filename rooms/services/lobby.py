"""From the lobby to a game, and back for a rematch."""

from piggame.game import store as game_store
from piggame.models import Mode
from piggame.web.refusals import Stale
from rooms.services.permissions import Permissions
from rooms.store import Change


def set_ready(change: Change, ready: bool) -> None:
    may = Permissions.of(change)
    change.update_seat(may.require(may.why_not_get_ready()), ready=ready, at_board=False)


def set_up(change: Change, target: int, starter: int | None) -> None:
    may = Permissions.of(change)
    may.require(may.why_not_set_up(starter))
    change.update_room(target=target, starter_id=starter)


def set_options(change: Change, idle_stand_ins: bool, reactions: bool) -> None:
    may = Permissions.of(change)
    may.require(may.why_not_host())
    change.update_room(idle_stand_ins=idle_stand_ins, reactions=reactions)


def start(change: Change) -> None:
    room, may = change.room, Permissions.of(change)
    own = may.require(may.why_not_start())
    seats, absent = room.players, set(room.excused(change.now)) - {own}
    starter = seats.index(room.starter or seats[0])
    seated = [seat.as_player(number, stand_in=seat in absent) for number, seat in enumerate(seats)]
    change.set_game(game_store.state_of(game_store.create(Mode.ROOM, seated, room.target, starter)))
    change.update_room(in_lobby=False)
    change.clear_news()
    for seat in room.seats:
        change.update_seat(
            seat,
            player=(seats.index(seat) - starter) % len(seats) if seat.sits else None,
            wins=room.wins_of(seat),
            ready=bool(seat.computer),
            at_board=bool(seat.browser),
        )


def rematch(change: Change, game: str) -> None:
    """Opens the lobby and takes the asker there, ready. The others come when they choose.

    `game` is the one that they saw end, if their form says.
    """
    room, may = change.room, Permissions.of(change)
    seat = may.require(may.why_not_rematch())
    if game and room.game and game != room.game.id:
        raise Stale
    if not room.in_lobby:
        # The start passes to whoever played second.
        by_order = {each.player: each.id for each in room.players if each.player}
        change.update_room(in_lobby=True, starter_id=by_order[min(by_order)] if by_order else None)
    change.update_seat(seat, ready=seat.sits, at_board=False)
