"""Roll, Hold and the die that falls due. By socket or by POST, they all come here."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from django.utils import timezone
from msgspec.structs import replace

from piggame.engine.group import GroupPosition, face, round_and_roll
from piggame.game.state import Moment
from piggame.web.refusals import Refusal
from rooms.group import store
from rooms.group.causes import GroupCause
from rooms.group.services import pacing, permissions
from rooms.group.services.permissions import Action
from rooms.group.state import GroupState, MemberState

PRESSES = (Action.ROLL, Action.HOLD, Action.CONTINUE)


def press(known: GroupState, browser: str, action: Action, moment: Moment) -> GroupState:
    """Commits a press, for the caller to broadcast. `known` may be behind."""
    if _is_idle(known, browser, action, moment):
        return known
    return store.commit(known.code, partial(_pressed, browser, action, moment))


def _is_idle(known: GroupState, browser: str, action: Action, moment: Moment) -> bool:
    """Whether a press is sure to change nothing, so that a class's repeats need no lock."""
    if moment.game != known.game or permissions.why_not(known, browser, action):
        return False
    if action is Action.HOLD:
        player = known.player(browser)
        return player is not None and _has_held(known.position, player.seat, moment.at)
    is_early = moment.at == known.step and bool(known.time_left(timezone.now()))
    return moment.at < known.step or is_early


def _pressed(
    browser: str, action: Action, moment: Moment, group: GroupState, now: datetime
) -> GroupState:
    if not permissions.require(group, browser, action) or moment.game != group.game:
        return group
    if action is Action.HOLD and (player := group.player(browser)):
        return _hold(group, player, moment.at, now)
    if moment.at != group.step or group.time_left(now):
        return group
    settled = pacing.settle(group, group.position, now)
    if settled != group:
        return settled  # the last who were standing have gone away
    return _STEPS[action](group, _with_open_round(group), now)


def _with_open_round(group: GroupState) -> GroupPosition:
    position = group.position
    return position.begin_round(group.seats) if position.round.is_over else position


def _count_down(group: GroupState, position: GroupPosition, now: datetime) -> GroupState:
    return pacing.count_down(replace(group, position=position), now)


def _roll_die(group: GroupState, position: GroupPosition, now: datetime) -> GroupState:
    rolled = face(group.secret, len(position.rounds), len(position.round.rolls) + 1)
    return pacing.move_on(group, position.roll(rolled), now)


_STEPS: dict[Action, Callable[[GroupState, GroupPosition, datetime], GroupState]] = {
    Action.ROLL: _count_down,
    Action.CONTINUE: _roll_die,
}


def _hold(group: GroupState, player: MemberState, seen: int, now: datetime) -> GroupState:
    """`seen` is the last die that the player saw, so no other player's Hold can make it stale."""
    position = group.position
    if seen == position.last_die and player.seat in position.round.standing:
        if not position.round.rolls:
            raise Refusal(GroupCause.NOTHING_TO_HOLD)
        return pacing.settle(group, position.hold(player.seat), now)
    if not _was_late(position, player.seat, seen):
        return group
    # Stored, so that the player is told even if the answer to this press is lost.
    told = replace(player, late_at=position.last_die)
    return replace(group, members=tuple(told if each == player else each for each in group.members))


def _has_held(position: GroupPosition, seat: int, seen: int) -> bool:
    number, _ = round_and_roll(seen)
    return 0 < number <= len(position.rounds) and seat in position.rounds[number - 1].holds


def _was_late(position: GroupPosition, seat: int, seen: int) -> bool:
    number, roll = round_and_roll(seen)
    if number < 1 or roll < 1 or seen >= position.last_die:
        return False
    played = position.rounds[number - 1]
    return seat in played.players and seat not in played.holds and roll < len(played.rolls)
