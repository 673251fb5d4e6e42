"""The two ways to host the site, with rate limits raised for one address that plays flat out."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support.processes.proxies import PlainCaddy
from tests.support.processes.server import Server, together
from tests.support.processes.services import Postgres, Redis

_RAISED_LIMITS = {"PIG_MAX_ACTIONS": 10_000_000, "PIG_MAX_NEW_GAMES": 1_000_000}


@dataclass(frozen=True)
class Production:
    workers: list[Server]
    postgres: Postgres
    redis: Redis


def embedded(directory: Path) -> Server:
    return Server(directory, **_RAISED_LIMITS)


@contextmanager
def production(directory: Path) -> Iterator[Production]:
    """Two workers on PostgreSQL and Redis."""
    with ExitStack() as running:
        postgres = running.enter_context(Postgres(directory / "services"))
        redis = running.enter_context(Redis(directory / "services"))
        settings = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url, **_RAISED_LIMITS}
        workers = [Server(directory, **settings) for _ in range(2)]
        running.enter_context(together(*workers))
        yield Production(workers, postgres, redis)


@contextmanager
def proxy(directory: Path, workers: list[Server]) -> Iterator[str | None]:
    """The address of deploy/Caddyfile in front of the workers, if Caddy is installed."""
    try:
        caddy = PlainCaddy(directory / "services")
    except pytest.skip.Exception as missing:
        print(f"  Not run: the hung worker. {missing}")
        yield None
    else:
        caddy.workers = workers
        with caddy:
            yield caddy.url
