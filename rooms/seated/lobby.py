"""Taking seats, and going from the lobby to a game and back."""

from datetime import datetime

from msgspec.structs import replace

from piggame.game.state import GameState
from piggame.models import Mode
from rooms.core import membership
from rooms.core.opening import open_room
from rooms.core.rules import chosen, own
from rooms.core.state import MemberState
from rooms.models import Role
from rooms.seated.forms import SLOW
from rooms.seated.rules import Guest
from rooms.seated.state import SeatedState, as_player
from rooms.seated.store import STORE


def create(browser: str, page: str, name: str, stands: bool, pace: str = "") -> str:
    role = Role.STANDING if stands else Role.PLAYER
    host = MemberState(0, browser, name=name, role=role, is_host=True)

    def build(code: str, now: datetime) -> SeatedState:
        return SeatedState(code=code, changed_at=now, is_slow=pace == SLOW).with_member(host)

    return open_room(STORE, browser, page, (name, stands, pace), build)


def stand(asker: Guest) -> SeatedState:
    """The host gives up their seat and goes on hosting."""
    return asker.state.with_member(own(asker), role=Role.STANDING, ready=False)


def rename(asker: Guest, name: str) -> SeatedState:
    room, member = asker.state, own(asker)
    return room.with_member(membership.named(room, member, name)) if name or member.name else room


def add_computer(asker: Guest, opponent: str) -> SeatedState:
    room = asker.state
    return room.admitting(MemberState(room.next_number, computer=opponent, ready=True))


def allow_back(asker: Guest, seat: int) -> SeatedState:
    return asker.state.with_member(chosen(asker, seat), role=Role.LEFT)


def set_ready(asker: Guest, *, ready: bool) -> SeatedState:
    return asker.state.with_member(own(asker), ready=ready, at_board=False)


def set_up(asker: Guest, target: int, starter: int | None) -> SeatedState:
    return replace(asker.state, target=target, starter_number=starter)


def set_options(asker: Guest, pace: str, **options: bool) -> SeatedState:
    return replace(asker.state, is_slow=pace == SLOW, **options)


def start(asker: Guest) -> SeatedState:
    room, players = asker.state, asker.state.players
    absent = set(room.excused(asker.now)) - {own(asker)}
    starter = players.index(room.starter or players[0])
    seated = [as_player(each, each.colour, stand_in=each in absent) for each in players]
    members = (
        replace(
            member,
            player=(players.index(member) - starter) % len(players) if member.plays else None,
            ready=bool(member.computer),
            was_away=not room.is_present(member, asker.now),
            at_board=member.is_in and bool(member.browser),
        )
        for member in room.members
    )
    game = GameState.opening(Mode.ROOM, seated, room.target, starter, asker.now)
    return replace(room, game=game, members=tuple(members), in_lobby=False, news=None)


def rematch(asker: Guest) -> SeatedState:
    """Opens the lobby and takes the asker there, ready. The others come when they choose."""
    room, member = asker.state, own(asker)
    if not room.in_lobby:
        # The start passes to whoever played second.
        by_order = {each.player: each.number for each in room.players if each.player}
        starter = by_order[min(by_order)] if by_order else None
        room = replace(room, in_lobby=True, starter_number=starter)
    return room.with_member(member, ready=member.plays, at_board=False)
