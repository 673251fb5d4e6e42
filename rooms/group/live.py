"""The group game, as its sockets see it."""

from datetime import datetime

from piggame.game.state import Moment
from piggame.web.refusals import BadInput
from rooms.group import store
from rooms.group.causes import GroupCause
from rooms.group.display.scene import away_seats
from rooms.group.display.stage import Stage
from rooms.group.services import permissions, play, visits
from rooms.group.services.permissions import Action
from rooms.group.state import GroupState
from rooms.live.handshake import Caller
from rooms.live.kind import Kind
from rooms.live.messages import Move


class GroupKind(Kind[GroupState]):
    snapshot_type = GroupState

    def enter(self, typed_code: str, caller: Caller) -> GroupState:
        group = visits.find(typed_code, caller.browser, caller.address)
        permissions.require_inside(group, caller.browser)
        return visits.see(group, caller.browser, has_script=True)

    def load(self, code: str) -> GroupState:
        return store.load(code)

    def press(self, known: GroupState, browser: str, move: Move) -> GroupState:
        if move.do not in play.PRESSES:
            raise BadInput(GroupCause.NO_SUCH_ACTION)
        return play.press(known, browser, Action(move.do), Moment(move.game, move.at))

    def outlook(self, snapshot: GroupState, now: datetime) -> frozenset[int]:
        return away_seats(snapshot, now)

    def draw(self, snapshot: GroupState, now: datetime) -> Stage:
        return Stage(snapshot, now)

    def can_wait(self, shown: GroupState, latest: GroupState) -> bool:
        """Holds and arrivals come forty at a time. Countdowns, dice and endings are each a step."""
        return (shown.game, shown.step) == (latest.game, latest.step)
