"""The four-seat room, as its sockets see it."""

from datetime import datetime

from piggame.game.moves import Press
from piggame.game.state import Moment
from piggame.web.refusals import BadInput
from rooms import store
from rooms.display.outlook import Outlook
from rooms.display.stage import Stage
from rooms.live.handshake import Caller
from rooms.live.kind import Kind
from rooms.live.messages import Move, SocketCause
from rooms.services import lookup, play, presence
from rooms.state import RoomState

_PRESSES = {press.value: press for press in (Press.ROLL, Press.HOLD, Press.CONTINUE)}


class Seated(Kind[RoomState]):
    snapshot_type = RoomState

    def enter(self, typed_code: str, caller: Caller) -> RoomState:
        room = lookup.find_room(typed_code, caller.browser, caller.address)
        return presence.see(room, caller.browser, has_script=True)

    def load(self, code: str) -> RoomState:
        return store.load(code)

    def press(self, known: RoomState, browser: str, move: Move) -> RoomState:
        if move.do not in _PRESSES:
            raise BadInput(SocketCause.UNREADABLE)
        return play.move(known, browser, _PRESSES[move.do], Moment(move.game, move.at))

    def outlook(self, snapshot: RoomState, now: datetime) -> Outlook:
        return Outlook.of(snapshot, now)

    def draw(self, snapshot: RoomState, now: datetime) -> Stage:
        return Stage(snapshot, now)
