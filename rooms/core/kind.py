"""What a kind of room tells the core about itself. Pages and sockets do the rest alike."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, Protocol

from django.utils import timezone

from piggame.actions.gate import Subject
from piggame.actions.table import Asker, Table
from piggame.web.refusals import Cause
from rooms.core.state import R
from rooms.core.store import RoomStore


class Stage(Protocol):
    """A room in the active language. What its viewers share is drawn only once."""

    @property
    def clockwork(self) -> Hashable: ...

    def for_browser(self, browser: str) -> str: ...


@dataclass(frozen=True)
class RoomKind(Generic[R]):
    store: RoomStore[R]
    actions: Table[R]
    stage: Callable[[R, datetime], Stage]
    # What changes with the clock and the leases alone. Pages are drawn again when it does.
    clockwork: Callable[[R, datetime], Hashable]
    names: Callable[[R], dict[int, str]]  # by member, in the active language
    namespace: str  # of its routes
    missing: Cause
    # Whether a change is one of a burst, and may be shown a moment later with the others.
    can_wait: Callable[[R, R], bool] = lambda before, after: False

    def subject(self, room: R) -> Subject[R]:
        return Subject(self.actions, self.store, room.code, room)

    def asker(self, room: R, browser: str) -> Asker[R]:
        return Asker(self.actions, room, browser, timezone.now())
