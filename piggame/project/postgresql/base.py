"""Django's backend, with deadlines, and a pool that is whole again as soon as the database is.

A frozen PostgreSQL keeps its connections open and enforces none of its own timeouts, so the
deadline has to be ours. A write that misses it may still be committed.
"""

from typing import Any, TypeVar

import psycopg
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection
from django.db.backends.postgresql import base
from psycopg.abc import PQGen
from psycopg.pq import TransactionStatus
from psycopg_pool import ConnectionPool

T = TypeVar("T")

# A press can wait for both in turn, and must be answered within 5 s.
_CHECKOUT_SECONDS = 2.5
_ANSWER_SECONDS = 2
_END_IF_ABANDONED = "SET LOCAL idle_in_transaction_session_timeout = '3s'"


class PunctualConnection(psycopg.Connection[Any]):
    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        """Every exchange with the server passes through here, the pool's check included."""
        if settings.PIG_DATABASE_DEADLINES:
            timeout = _ANSWER_SECONDS
        try:
            return super().wait(gen, interval, timeout)
        except psycopg.Error as error:
            is_unanswered = self.pgconn.transaction_status == TransactionStatus.ACTIVE
            if not (is_unanswered or self.closed):
                raise
            self.close()
            # The others are probably lost too, and the pool would pause after finding each.
            connection.pool.drain()  # type: ignore[attr-defined]
            raise psycopg.OperationalError(f"Gave up a connection: {error}") from error


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, settings_dict: dict[str, Any], alias: str = DEFAULT_DB_ALIAS) -> None:
        super().__init__(settings_dict, alias)
        pool = {
            "connection_class": PunctualConnection,
            "min_size": 2,
            "max_size": 16,
            "timeout": _CHECKOUT_SECONDS,
            # Tries again at this steady pace, where the default backs off for ever longer.
            "reconnect_timeout": 0.25,
            "reconnect_failed": ConnectionPool.check,
        }
        settings_dict["OPTIONS"] = {"pool": pool, **settings_dict["OPTIONS"]}

    def set_autocommit(
        self, autocommit: bool, force_begin_transaction_with_broken_autocommit: bool = False
    ) -> None:
        """How atomic() begins a transaction, and tidies up after it."""
        if autocommit and self.connection is None:
            self.autocommit = True  # the transaction was lost: do not wait for a new connection
            return
        super().set_autocommit(autocommit, force_begin_transaction_with_broken_autocommit)
        if settings.PIG_DATABASE_DEADLINES and not autocommit:
            self._end_if_abandoned()

    def _end_if_abandoned(self) -> None:
        """Has the server end a transaction whose worker hangs, or its room would stay locked.

        A setting for the whole session would not survive PgBouncer.
        """
        try:
            with self.wrap_database_errors:
                self.connection.execute(_END_IF_ABANDONED)
        except DatabaseError:
            self.close()  # atomic() has not begun, and so will not tidy up
            raise
