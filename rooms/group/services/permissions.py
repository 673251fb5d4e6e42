"""May this browser do this, now? The services enforce the answer, and the pages ask for it."""

from collections.abc import Callable
from enum import StrEnum

from piggame.engine.group import MAX_IN_GROUP
from piggame.engine.rules import MIN_PLAYERS
from piggame.web.refusals import NotAllowed, Refusal
from rooms.group.causes import GroupCause
from rooms.group.models import Pace
from rooms.group.state import GroupState


class Action(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    HOLD = "hold"
    CONTINUE = "continue"  # asks for a die that is due
    START = "start"
    ROLL = "roll"
    PAUSE = "pause"
    RESUME = "resume"
    END = "end"
    AGAIN = "again"
    LOCK = "lock"
    UNLOCK = "unlock"
    RENAME = "rename"
    REMOVE = "remove"
    ALLOW_BACK = "allow_back"


# Out of its time an action is a second tap or an old page. It does nothing, and is no fault.
_TIMES: dict[Action, Callable[[GroupState], bool]] = {
    Action.CONTINUE: lambda group: group.is_counting_down,
    Action.START: lambda group: group.in_lobby,
    Action.ROLL: lambda group: (
        group.is_running and group.pace is Pace.HOST and not group.paused and not group.due_at
    ),
    Action.PAUSE: lambda group: group.is_running and not group.paused,
    Action.RESUME: lambda group: group.paused,
    Action.END: lambda group: group.is_running,
    Action.AGAIN: lambda group: not group.in_lobby and group.position.is_over,
}


def may(group: GroupState, browser: str, action: Action) -> bool:
    return why_not(group, browser, action) is None and _is_time(group, action)


def may_hold(group: GroupState, seat: int) -> bool:
    """At the latest die. A Hold that arrives is judged at the die that it names."""
    played = group.position.round
    return seat in played.standing and played.total > 0


def require(group: GroupState, browser: str, action: Action) -> bool:
    """Raises any refusal. Returns whether there is anything to do."""
    if refusal := why_not(group, browser, action):
        raise refusal
    return _is_time(group, action)


def why_not(group: GroupState, browser: str, action: Action) -> Refusal | None:
    match action:
        case Action.JOIN:
            return _why_not_join(group, browser)
        case Action.LEAVE:
            return None
        case Action.HOLD if browser == group.host:
            return NotAllowed(GroupCause.HOST_DOES_NOT_PLAY)
        case Action.HOLD | Action.CONTINUE:
            return why_not_inside(group, browser)
        case _ if browser != group.host:
            return NotAllowed(GroupCause.HOST_ONLY)
        case Action.START if group.in_lobby and len(group.players) < MIN_PLAYERS:
            return Refusal(GroupCause.TOO_FEW)
    return None


def require_inside(group: GroupState, browser: str) -> None:
    """Only the host and the players see the names, the game and its debrief."""
    if refusal := why_not_inside(group, browser):
        raise refusal


def require_host(group: GroupState, browser: str) -> None:
    if browser != group.host:
        raise NotAllowed(GroupCause.HOST_ONLY)


def why_not_inside(group: GroupState, browser: str) -> Refusal | None:
    if group.is_inside(browser):
        return None
    return NotAllowed(GroupCause.REMOVED if group.member(browser) else GroupCause.NOT_JOINED)


def _is_time(group: GroupState, action: Action) -> bool:
    return action not in _TIMES or _TIMES[action](group)


def _why_not_join(group: GroupState, browser: str) -> Refusal | None:
    if browser == group.host:
        return NotAllowed(GroupCause.HOST_DOES_NOT_PLAY)
    if member := group.member(browser):
        return NotAllowed(GroupCause.REMOVED) if member.removed else None
    if group.locked:
        return NotAllowed(GroupCause.LOCKED)
    return Refusal(GroupCause.FULL, most=MAX_IN_GROUP) if group.is_full else None
