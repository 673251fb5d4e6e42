"""What must be in order before serving. Each failure is one line that says how to mend it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import psycopg
import redis
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from piggame.project import data_dir

_PATIENCE_SECONDS = 3
_MIGRATION_LOCK = int.from_bytes(b"pig")


def require_redis() -> None:
    if not settings.REDIS_URL:
        return
    try:
        client = redis.Redis.from_url(
            settings.REDIS_URL,
            socket_connect_timeout=_PATIENCE_SECONDS,
            socket_timeout=_PATIENCE_SECONDS,
        )
        with closing(client):
            client.ping()
    except (redis.RedisError, TypeError, ValueError) as error:  # the last two: options in the URL
        raise CommandError(
            f"Cannot use Redis ({_first_line(error)}): start it, or correct REDIS_URL."
        ) from None


def migrate() -> None:
    with _database_to_ourselves():
        call_command("migrate", interactive=False, verbosity=0)


def require_migrated() -> None:
    with _database_to_ourselves():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise CommandError(
                "The database is not up to date: run `piggame migrate`, or leave out --no-migrate."
            )


@contextmanager
def _database_to_ourselves() -> Iterator[None]:
    """Workers that start together take turns."""
    if connection.vendor == "sqlite":
        lock, advice = data_dir.locked(settings.PIG_DATA_DIR), "check the files in PIG_DATA_DIR"
    else:
        lock, advice = _advisory_lock(), "start PostgreSQL, or correct DATABASE_URL"
    try:
        with lock:
            yield
    except (DatabaseError, psycopg.Error) as error:
        raise CommandError(f"Cannot use the database ({_first_line(error)}): {advice}.") from None
    finally:
        connection.close()


@contextmanager
def _advisory_lock() -> Iterator[None]:
    # Not through the pool, which would retry, and then report a timeout instead of the cause.
    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as session:
        session.execute(f"SELECT pg_advisory_lock({_MIGRATION_LOCK})")
        yield


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0].rstrip(".")
