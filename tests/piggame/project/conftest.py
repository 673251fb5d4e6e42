"""Starting a server takes seconds, so tests that leave one unharmed share it."""

import asyncio
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from tests.load.client import Player
from tests.support.processes.cluster import Cluster
from tests.support.processes.server import Server
from tests.support.processes.services import Postgres, Redis


@pytest.fixture(scope="session")
def copy_of_data_dir(prepared, tmp_path_factory):
    return lambda: prepared(tmp_path_factory.mktemp("data"))


@pytest.fixture
def data_dir(copy_of_data_dir):
    return copy_of_data_dir()


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    with Postgres(tmp_path_factory.mktemp("postgres")) as server:
        yield server


@pytest.fixture(scope="session")
def embedded(copy_of_data_dir):
    with Cluster(copy_of_data_dir()) as cluster:
        yield cluster


@pytest.fixture(scope="session")
def production(copy_of_data_dir, postgres, tmp_path_factory):
    database = postgres.create_database("production")
    with (
        Redis(tmp_path_factory.mktemp("redis")) as redis,
        Cluster(copy_of_data_dir(), DATABASE_URL=database, REDIS_URL=redis.url) as cluster,
    ):
        yield cluster


@pytest.fixture(scope="session")
def fragile(copy_of_data_dir, tmp_path_factory):
    """One worker, on servers that no other worker shares. A test that breaks one mends it."""
    logs = tmp_path_factory.mktemp("fragile")
    with (
        Postgres(logs) as postgres,
        Redis(logs) as redis,
        Server(copy_of_data_dir(), DATABASE_URL=postgres.url, REDIS_URL=redis.url) as worker,
    ):
        yield SimpleNamespace(worker=worker, database=postgres, channel_layer=redis)


@pytest.fixture(params=["embedded", "production"])
def cluster(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def site(embedded):
    return embedded.first


@pytest.fixture
async def closing():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def visit(closing):
    """Opens a new browser on a server."""

    def visit(server, **options):
        player = Player(server.url, **options)
        closing.push_async_exit(player)
        return player

    return visit


@pytest.fixture
def open_tab(closing):
    """Opens a player's socket, on their own server or another, and reads its first snapshot."""

    async def open_tab(player, server=None):
        player.url = server.url if server else player.url
        socket = await closing.enter_async_context(await player.open_socket())
        await asyncio.wait_for(socket.snapshot(), 60)
        return socket

    return open_tab
