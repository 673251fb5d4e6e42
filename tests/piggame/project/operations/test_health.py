from contextlib import closing

import httpx
import pytest
from redis import Redis as RedisClient

from tests.support.processes.server import Server
from tests.support.processes.services import Postgres, Redis
from tests.support.waiting import wait_until

WELL = (200, {"database": "ok", "channel_layer": "ok"})


def health(server):
    response = httpx.get(f"{server.url}/healthz", timeout=60, trust_env=False)
    return response.status_code, response.json()


@pytest.fixture(scope="session")
def fragile(copy_of_data_dir, tmp_path_factory):
    """A server, and dependencies that no other test shares."""
    logs = tmp_path_factory.mktemp("fragile")
    with (
        Postgres(logs) as postgres,
        Redis(logs) as redis,
        Server(copy_of_data_dir(), DATABASE_URL=postgres.url, REDIS_URL=redis.url) as server,
    ):
        yield server, {"database": postgres, "channel_layer": redis}


def test_a_healthy_site_says_so(cluster):
    assert health(cluster.first) == WELL


@pytest.mark.parametrize("name", ["database", "channel_layer"])
def test_a_dependency_that_is_down_is_named_until_it_is_back(fragile, name):
    server, dependencies = fragile
    assert health(server) == WELL

    dependencies[name].stop()
    try:
        report = health(server)
    finally:
        dependencies[name].start()

    wait_until(lambda: health(server) == WELL, "the site to recover")
    assert report == (503, WELL[1] | {name: "down"})
    assert f"The health check of the {name} failed" in server.output
    assert "Traceback" not in server.output


def test_health_checks_leave_no_subscription_in_redis(fragile):
    server, dependencies = fragile

    assert [health(server) for _ in range(5)] == [WELL] * 5

    with closing(RedisClient.from_url(dependencies["channel_layer"].url)) as redis:
        wait_until(lambda: not redis.pubsub_channels(), "the last check to unsubscribe")
