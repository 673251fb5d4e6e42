"""What a kind of room tells the sockets about itself. They do the rest alike for every kind."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from datetime import datetime
from typing import Generic, Protocol, TypeVar

from rooms.leases import Lease
from rooms.live.handshake import Caller
from rooms.live.messages import Move


class Snapshot(Protocol):
    """A whole room at one revision, as a frozen msgspec.Struct with these among its fields."""

    @property
    def code(self) -> str: ...

    @property
    def revision(self) -> int: ...

    @property
    def leases(self) -> dict[str, Lease]: ...


class Drawing(Protocol):
    """A snapshot in the active language. What its viewers share is drawn only once."""

    @property
    def outlook(self) -> Hashable: ...

    def for_browser(self, browser: str) -> str: ...


S = TypeVar("S", bound=Snapshot)


class Kind(ABC, Generic[S]):
    snapshot_type: type[S]

    # These run on a database thread, and may raise a Refusal.

    @abstractmethod
    def enter(self, typed_code: str, caller: Caller) -> S:
        """Counts a new socket's browser as present."""

    @abstractmethod
    def load(self, code: str) -> S: ...

    @abstractmethod
    def press(self, known: S, browser: str, move: Move) -> S:
        """The room after a press, which may have been stale. `known` may be behind."""

    # These run on the event loop, and never query.

    @abstractmethod
    def outlook(self, snapshot: S, now: datetime) -> Hashable:
        """What changes with the clock and the leases alone. Pages are drawn again when it does."""

    @abstractmethod
    def draw(self, snapshot: S, now: datetime) -> Drawing: ...

    def can_wait(self, shown: S, latest: S) -> bool:
        """Whether a change is one of a burst, and may be shown a moment later with the others."""
        return False
