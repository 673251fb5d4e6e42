"""Changes to rows that wait until the end of a batch, and are then sent together.

Any other statement sends them first, so nothing can tell that they waited. Kept for speed alone,
with `rows`: on SQLite, twenty moves then take three statements and not sixty.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.db import connection
from django.db.models import Model

from piggame.models import rows

_Changes = dict[tuple[type[Model], str], dict[str, object]]  # by model and primary key

_pending: ContextVar[_Changes] = ContextVar("pending")


@contextmanager
def sent_together() -> Iterator[None]:
    """For use inside a transaction."""
    token = _pending.set({})
    try:
        with connection.execute_wrapper(_send_first):
            yield
        _send()
    finally:
        _pending.reset(token)


def update(model: type[Model], key: str, **changes: object) -> None:
    """As `rows.update`, for the row with this primary key."""
    if (pending := _pending.get(None)) is None:
        rows.update(model, {model._meta.pk.attname: key}, **changes)
    else:
        pending.setdefault((model, key), {}).update(changes)


def _send_first(execute: Callable[..., Any], *statement: object) -> Any:
    _send()
    return execute(*statement)


def _send() -> None:
    if pending := _pending.get():
        alike = defaultdict(list)
        for (model, key), changes in pending.items():
            alike[model, tuple(changes)].append([*changes.values(), key])
        pending.clear()
        for (model, columns), values in alike.items():
            rows.update_each(model, columns, values)
