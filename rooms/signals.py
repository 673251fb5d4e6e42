"""How a store tells the sockets, which are above it, that a room has changed."""

from django.db import transaction
from django.dispatch import Signal

committed = Signal()


def announce(snapshot: object) -> None:
    """Sends a room of either kind, whole, once the transaction that changed it has committed."""
    transaction.on_commit(lambda: committed.send(type(snapshot), snapshot=snapshot))
