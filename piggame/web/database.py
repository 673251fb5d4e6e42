"""How a database that cannot do its work shows itself."""

import math
import time

from django.db import InterfaceError, OperationalError

# Down, frozen, restarted, locked or full. A write that ends in one of these may yet be committed.
FAILURES = (OperationalError, InterfaceError)

_failed_at = -math.inf


def note_failure() -> None:
    global _failed_at
    _failed_at = time.monotonic()


def has_failed_since(moment: float) -> bool:
    """In this process, by `time.monotonic`. Work that has waited since then need not try."""
    return moment < _failed_at
