"""What one page was shown and what its player pressed, kept apart from any server."""

import math
import time
from dataclasses import dataclass, field
from http import HTTPStatus

from tests.load.client import Fields, Refused, Snapshot


@dataclass(eq=False)
class Copy:
    """One sending of a press."""

    fields: Fields
    route: str  # "socket" or "POST"
    status: int | None = None
    notice: str = ""
    sent_at: float = field(default_factory=time.monotonic)
    answered_at: float = math.inf

    @property
    def move(self) -> tuple[str, int, str] | None:
        """The game, the place in it and the action, if it was Roll or Hold."""
        fields = self.fields
        is_move = fields["do"] in {"roll", "hold"}
        return (fields["game"], int(fields["at"]), fields["do"]) if is_move else None

    @property
    def was_made(self) -> bool:
        return self.status == HTTPStatus.OK

    @property
    def is_final(self) -> bool:
        return self.status is not None and self.status < HTTPStatus.INTERNAL_SERVER_ERROR

    def answer(self, refusal: Refused | None = None) -> None:
        self.answered_at = time.monotonic()
        self.status, self.notice = (refusal.status, str(refusal)) if refusal else (200, "")


@dataclass
class Record:
    copies: list[Copy] = field(default_factory=list)
    # When each (game, notation) was first shown.
    boards: dict[tuple[str, str], float] = field(default_factory=dict)

    def add(self, snapshot: Snapshot, now: float) -> None:
        if snapshot.game:
            self.boards.setdefault((snapshot.game, snapshot.notation), now)
