"""What must be in order before serving. Each failure is one line that says how to mend it."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from piggame.project import data_dir, environment

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 3


def check_public_url() -> None:
    if settings.PIG_BEHIND_PROXY and environment.text("PIG_PUBLIC_URL").endswith("/"):
        logger.warning(
            "PIG_PUBLIC_URL ends in a slash. Pig ignores it, but outside Compose deploy/Caddyfile "
            "takes it as a path, and serves only the home page: set PIG_PUBLIC_URL=%s.",
            settings.PIG_PUBLIC_URL,
        )


def require_redis() -> None:
    if not settings.REDIS_URL:
        return
    import redis  # this and psycopg are slow to load, and most sites need neither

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
        _refuse_newer_data()
        call_command("migrate", interactive=False, verbosity=0)


def require_migrated() -> None:
    with _database_to_ourselves():
        _refuse_newer_data()
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise CommandError(
                "The database is not up to date: run `piggame migrate`, or leave out --no-migrate."
            )


def _refuse_newer_data() -> None:
    loader = MigrationLoader(connection)
    known = loader.disk_migrations
    for app, name in sorted(loader.applied_migrations):
        if app in loader.migrated_apps and (app, name) not in known:
            raise CommandError(
                f"The database is from a newer version of Pig (it has {app}.{name}): "
                "upgrade Pig, or restore a backup that this version made."
            )


@contextmanager
def _database_to_ourselves() -> Iterator[None]:
    """Workers that start together take turns."""
    if connection.vendor == "sqlite":
        lock, advice = data_dir.locked(settings.PIG_DATA_DIR), "check the files in PIG_DATA_DIR"
    else:
        from piggame.project.postgresql.locks import migration_lock

        lock, advice = migration_lock(), "start PostgreSQL, or correct DATABASE_URL"
    try:
        with lock:
            yield
    except DatabaseError as error:
        raise CommandError(f"Cannot use the database ({_first_line(error)}): {advice}.") from None
    finally:
        connection.close()


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0].rstrip(".")
