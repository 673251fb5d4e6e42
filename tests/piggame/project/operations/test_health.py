import httpx
import pytest
from redis import Redis

from tests.piggame.project.steps import WELL, health, shown, start_rolling
from tests.support.waiting import wait_until


@pytest.fixture
def redis(fragile):
    with Redis.from_url(fragile.channel_layer.url) as client:
        yield client


def test_a_healthy_site_says_so(cluster):
    assert health(cluster.first) == WELL


@pytest.mark.parametrize(
    ("name", "fault", "cure"),
    [
        ("database", "stop", "start"),
        ("channel_layer", "stop", "start"),
        ("channel_layer", "freeze", "thaw"),
    ],
)
def test_a_dependency_that_is_down_is_named_until_it_is_back(fragile, name, fault, cure):
    server, dependency = fragile.worker, getattr(fragile, name)
    assert health(server) == WELL

    getattr(dependency, fault)()
    try:
        report = health(server)
        alive = httpx.get(f"{server.url}/livez", timeout=60, trust_env=False)
    finally:
        getattr(dependency, cure)()

    wait_until(lambda: health(server) == WELL, "the site to recover")
    assert report == (503, WELL[1] | {name: "down"})
    assert alive.status_code == 204
    assert f"The health check of the {name} failed" in server.output
    assert "Traceback" not in server.output


def test_health_checks_leave_no_subscription_in_redis(fragile, redis):
    assert health(fragile.worker) == WELL
    before = set(redis.pubsub_channels())

    assert [health(fragile.worker) for _ in range(5)] == [WELL] * 5

    assert set(redis.pubsub_channels()) <= before


async def test_posts_and_health_checks_open_no_connection_to_redis(fragile, redis, visit, open_tab):
    game = await start_rolling(visit(fragile.worker), visit(fragile.worker))
    tab = await open_tab(game.players[0])
    assert health(fragile.worker) == WELL
    redis.config_resetstat()

    for _ in range(20):
        await game.roll()
    await shown(tab, game.board.revision)
    wait_until(lambda: "cmdstat_publish" in redis.info("commandstats"), "the moves to go by Redis")
    assert [health(fragile.worker) for _ in range(3)] == [WELL] * 3

    assert redis.info("stats")["total_connections_received"] == 0
