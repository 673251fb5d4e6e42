"""What one page was shown and what its player pressed, kept apart from any server."""

import math
import time
from dataclasses import dataclass, field

from tests.load.client import Snapshot


@dataclass(eq=False)
class Press:
    """One copy of a press, as it was sent."""

    game: str
    at: int
    action: str
    route: str  # "socket" or "POST"
    notice: str = ""
    sent_at: float = field(default_factory=time.monotonic)
    answered_at: float = math.inf

    def answer(self, notice: str = "") -> None:
        """With a notice, or else with a board that settles it."""
        self.notice, self.answered_at = notice, time.monotonic()


@dataclass
class Record:
    presses: list[Press] = field(default_factory=list)
    # When each (game, notation) was first shown.
    boards: dict[tuple[str, str], float] = field(default_factory=dict)

    def add(self, snapshot: Snapshot, now: float) -> None:
        if snapshot.game:
            self.boards.setdefault((snapshot.game, snapshot.notation), now)
