from rooms.core.causes import RoomCause
from rooms.core.kind import RoomKind
from rooms.seated.actions import ACTIONS
from rooms.seated.display.clockwork import Clockwork
from rooms.seated.display.names import names_in
from rooms.seated.display.stage import Stage
from rooms.seated.store import STORE

SEATED = RoomKind(STORE, ACTIONS, Stage, Clockwork.of, names_in, "rooms", RoomCause.NO_SUCH_ROOM)
