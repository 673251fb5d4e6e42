"""From an immutable state to the columns that store it."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import msgspec


def columns_of(state: object, names: Iterable[str]) -> dict[str, Any]:
    return {
        name: msgspec.to_builtins(getattr(state, name), builtin_types=[datetime], str_keys=True)
        for name in names
    }


def changed_columns(before: object, after: object, names: Iterable[str]) -> dict[str, Any]:
    return columns_of(after, [n for n in names if getattr(after, n) != getattr(before, n)])
