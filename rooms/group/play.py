"""Opening a class, and playing its game."""

from datetime import datetime

from msgspec.structs import replace

from piggame.engine import dice
from piggame.engine.group import GroupPosition, face
from rooms.core.opening import open_room
from rooms.core.rules import own
from rooms.core.state import MemberState
from rooms.group.models import Devices, Naming, Pace
from rooms.group.rules import Participant
from rooms.group.state import HOST, GroupState, new_game_id
from rooms.group.store import STORE
from rooms.models import Role


def create(
    browser: str, page: str, rounds: int, names: str, pace: str, devices: str = Devices.OWN
) -> str:
    def build(code: str, now: datetime) -> GroupState:
        return GroupState(
            code=code,
            changed_at=now,
            members=(MemberState(HOST, browser, role=Role.STANDING, is_host=True),),
            naming=Naming(names),
            pace=Pace(pace),
            devices=Devices(devices),
            game=new_game_id(),
            position=GroupPosition(rounds),
        )

    return open_room(STORE, browser, page, (rounds, names, pace, devices), build)


def start(asker: Participant) -> GroupState:
    group = replace(asker.state, in_lobby=False, game=new_game_id(), secret=dice.new_secret())
    position = GroupPosition(group.position.length).begin_round(group.seats_in_a_round)
    return group.moving_on(position, asker.now)


def count_down(asker: Participant) -> GroupState:
    group = asker.state.settling(asker.state.position, asker.now)
    if group.step != asker.state.step:
        return group  # the last who were standing have gone away
    return replace(group, position=_with_open_round(group)).counting_down(asker.now)


def roll_when_due(asker: Participant) -> GroupState:
    group, now = asker.state, asker.now
    if group.was_countdown_unseen(now):
        return group.counting_down(now)
    if group.time_left(now):
        return group
    settled = group.settling(group.position, now)
    if settled.step != group.step:
        return settled
    position = _with_open_round(group)
    rolled = face(group.secret, len(position.rounds), len(position.round.rolls) + 1)
    return group.moving_on(position.roll(rolled), now)


def hold(asker: Participant, at: int) -> GroupState:
    return asker.state.settling(asker.state.position.hold(own(asker).number), asker.now)


def sit_everyone_down(asker: Participant) -> GroupState:
    return asker.state.moving_on(asker.state.position.hold(HOST), asker.now)


def pause(asker: Participant) -> GroupState:
    return replace(asker.state, paused=True, step=asker.state.step + 1)


def resume(asker: Participant) -> GroupState:
    """A countdown that was running begins again."""
    group = replace(asker.state, paused=False, step=asker.state.step + 1)
    return group.counting_down(asker.now) if group.due_at else group


def end(asker: Participant) -> GroupState:
    group = asker.state
    absent = set(group.seats) - group.present_seats(asker.now)
    return group.moving_on(group.position.stop(absent), asker.now)


def play_again(asker: Participant) -> GroupState:
    return asker.state.afresh()


def show_best_rule(asker: Participant) -> GroupState:
    return replace(asker.state, best_rule_shown=True)


def set_door(asker: Participant, *, locked: bool) -> GroupState:
    return replace(asker.state, locked=locked)


def _with_open_round(group: GroupState) -> GroupPosition:
    position = group.position
    return position.begin_round(group.seats_in_a_round) if position.round.is_over else position
