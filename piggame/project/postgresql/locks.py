"""A lock that workers on any machine share, and that works through PgBouncer."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.db import connection

_TAKE = f"SELECT pg_try_advisory_xact_lock({int.from_bytes(b'pig')})"
_RETRY_SECONDS = 0.1


@contextmanager
def migration_lock() -> Iterator[None]:
    """Held by an open transaction, which is all that a pooler keeps on one connection."""
    # Not through our pool, which would retry, and then report a timeout instead of the cause.
    with (
        connection.wrap_database_errors,
        psycopg.connect(**connection.get_connection_params()) as holder,
    ):
        while holder.execute(_TAKE).fetchone() != (True,):
            holder.rollback()  # or those who wait could take all of a pooler's connections
            time.sleep(_RETRY_SECONDS)
        holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield
