from rooms.core.kind import RoomKind
from rooms.group.actions import ACTIONS
from rooms.group.causes import GroupCause
from rooms.group.display.names import names_in
from rooms.group.display.scene import Clockwork
from rooms.group.display.stage import Stage
from rooms.group.state import GroupState
from rooms.group.store import STORE


def _can_wait(before: GroupState, after: GroupState) -> bool:
    """Holds and arrivals come forty at a time. Countdowns, dice and endings are each a step."""
    return before.moment == after.moment


GROUP = RoomKind(
    STORE, ACTIONS, Stage, Clockwork.of, names_in, "group", GroupCause.NO_SUCH_GAME, _can_wait
)
