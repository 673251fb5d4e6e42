"""Runs the sockets' database work on threads that keep their connections open.

Channels' own database_sync_to_async connects afresh for every call.
"""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import ParamSpec, TypeVar

from asgiref.sync import sync_to_async
from django.db import InterfaceError, OperationalError, connection

from piggame.refusals import DatabaseDown

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


async def run(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def guarded() -> T:
        try:
            return work(*args, **kwargs)
        except (OperationalError, InterfaceError) as error:
            logger.error("The database failed: %s", error)
            connection.close()  # so that the next call connects again
            raise DatabaseDown from error

    return await sync_to_async(guarded, thread_sensitive=False, executor=_threads())()


@cache
def _threads() -> ThreadPoolExecutor:
    # SQLite has one writer at a time, and a second thread would only sleep on its lock.
    return ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, "room-database")
