"""Rate limits. Each worker counts for itself, in memory, so a move costs no extra write."""

import threading
import time
from collections import Counter

from django.conf import settings

from piggame.web.refusals import TooMany


class RateLimit:
    """Allows each key as many uses in a window as the named setting says."""

    def __init__(self, setting: str, seconds: int, message: str) -> None:
        self.setting = setting
        self.seconds = seconds
        self.message = message
        self._lock = threading.Lock()
        self._uses: Counter[str] = Counter()
        self._window_ends = 0.0

    def check(self, key: str) -> None:
        if time.monotonic() >= self._window_ends:
            self.start_window()
        if self._uses[key] >= getattr(settings, self.setting):
            raise TooMany(self.message)

    def spend(self, key: str) -> None:
        with self._lock:
            self.check(key)
            self._uses[key] += 1

    def start_window(self) -> None:
        self._uses, self._window_ends = Counter(), time.monotonic() + self.seconds


ACTIONS = RateLimit("PIG_MAX_ACTIONS", 60, "That is too many presses. Wait a minute, then play on.")
REACTIONS = RateLimit("PIG_MAX_REACTIONS", 60, "That is enough reactions for a minute.")
NEW_GAMES = RateLimit(
    "PIG_MAX_NEW_GAMES",
    300,
    "Too many games have been started from your network. Try again in five minutes.",
)
WRONG_CODES = RateLimit(
    "PIG_MAX_WRONG_CODES",
    300,
    "Too many wrong room codes have been tried from your network. Try again in five minutes.",
)
LONG_REVIEWS = RateLimit(
    "PIG_MAX_LONG_REVIEWS",
    60,
    "Your network has asked to review too many very long games. Wait a minute, then reload.",
)
