"""Rate limits. Each worker counts for itself, in memory, so a move costs no extra write."""

import threading
import time
from collections import Counter

from django.conf import settings

from piggame.web.refusals import Cause, TooMany, WebCause


class RateLimit:
    """Allows each key as many uses in a window as the named setting says."""

    def __init__(self, setting: str, seconds: int, cause: Cause) -> None:
        self.setting = setting
        self.seconds = seconds
        self.cause = cause
        self._lock = threading.Lock()
        self._uses: Counter[str] = Counter()
        self._window_ends = 0.0

    def check(self, key: str) -> None:
        if time.monotonic() >= self._window_ends:
            self.start_window()
        if self._uses[key] >= getattr(settings, self.setting):
            raise TooMany(self.cause)

    def spend(self, key: str) -> None:
        with self._lock:
            self.check(key)
            self._uses[key] += 1

    def start_window(self) -> None:
        self._uses, self._window_ends = Counter(), time.monotonic() + self.seconds


ACTIONS = RateLimit("PIG_MAX_ACTIONS", 60, WebCause.TOO_MANY_PRESSES)
REACTIONS = RateLimit("PIG_MAX_REACTIONS", 60, WebCause.TOO_MANY_REACTIONS)
NEW_GAMES = RateLimit("PIG_MAX_NEW_GAMES", 300, WebCause.TOO_MANY_NEW_GAMES)
WRONG_CODES = RateLimit("PIG_MAX_WRONG_CODES", 300, WebCause.TOO_MANY_WRONG_CODES)
LONG_REVIEWS = RateLimit("PIG_MAX_LONG_REVIEWS", 60, WebCause.TOO_MANY_LONG_REVIEWS)
