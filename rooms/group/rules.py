"""Who may do what in a class, and when. Each rule gives its refusal, or None."""

from collections.abc import Callable

from piggame.actions.table import Asker, Rule
from piggame.engine.group import round_and_roll
from piggame.engine.rules import MIN_PLAYERS
from piggame.web.refusals import NotAllowed, Refusal, Stale
from rooms.core import rules
from rooms.core.rules import own
from rooms.group.causes import GroupCause
from rooms.group.models import Contest, Pace
from rooms.group.state import HOST, GroupState

Participant = Asker[GroupState]


def only_while(is_time: Callable[[GroupState], object]) -> Rule[GroupState]:
    """Out of its time an action is a second tap, or comes from an old page."""
    return lambda asker: None if is_time(asker.state) else Stale()


in_lobby = only_while(lambda group: group.in_lobby and group.contest is Contest.NONE)
running = only_while(lambda group: group.is_running)
past_the_lobby = only_while(lambda group: not group.in_lobby or group.contest is not Contest.NONE)
not_running = only_while(lambda group: not group.is_running)
paused = only_while(lambda group: group.paused)
not_paused = only_while(lambda group: not group.paused)
counting_down = only_while(lambda group: group.is_counting_down)
awaiting_host = only_while(lambda group: group.pace is Pace.HOST and not group.due_at)
locked = only_while(lambda group: group.locked)
unlocked = only_while(lambda group: not group.locked)
standing_as_one = only_while(
    lambda group: HOST in group.position.round.standing and group.position.round.rolls
)


def not_the_host(asker: Participant) -> Refusal | None:
    host = asker.state.host
    is_host = host and host.browser == asker.browser
    return NotAllowed(GroupCause.HOST_DOES_NOT_PLAY) if is_host else None


def door_open(asker: Participant) -> Refusal | None:
    return NotAllowed(GroupCause.LOCKED) if asker.state.locked else None


def with_devices(asker: Participant) -> Refusal | None:
    return None if asker.state.has_devices else Refusal(GroupCause.NO_DEVICES)


def enough_players(asker: Participant) -> Refusal | None:
    are_too_few = asker.state.has_devices and len(asker.state.players) < MIN_PLAYERS
    return Refusal(GroupCause.TOO_FEW) if are_too_few else None


def why_not_hold(asker: Participant, at: int) -> Refusal | None:
    """`at` is the last die that the player saw, so no other player's Hold can make it stale."""
    position, seat = asker.state.position, own(asker).number
    if asker.state.is_running and at == position.last_die and seat in position.round.standing:
        return None if position.round.rolls else Refusal(GroupCause.NOTHING_TO_HOLD)
    number, roll = round_and_roll(at)
    if not (1 <= number <= len(position.rounds) and roll):
        return Stale()
    played = position.rounds[number - 1]
    was_late = seat in played.players and seat not in played.holds and roll < len(played.rolls)
    return Stale(GroupCause.TOO_LATE) if was_late else Stale()


def why_not_allow_back(asker: Participant, seat: int) -> Refusal | None:
    return rules.why_not_allow_back(asker, seat) or asker.state.why_no_place()
