"""The topology of compose.yaml as plain processes behind its Caddyfile, and the nginx example."""

import secrets
from types import SimpleNamespace

import httpx
import pytest

from tests.load.client import Refused
from tests.piggame.project.steps import play_whole_game, shown, start_rolling
from tests.support.processes.commands import succeed
from tests.support.processes.proxies import Caddy, Nginx
from tests.support.processes.server import Server, together
from tests.support.processes.services import Redis, free_port
from tests.support.waiting import wait_until

pytestmark = pytest.mark.deployment


@pytest.fixture(scope="session")
def caddy(copy_of_data_dir, postgres, tmp_path_factory):
    directory = tmp_path_factory.mktemp("caddy")
    caddy = Caddy(directory)
    with Redis(directory) as redis:
        settings = {
            "PIG_PUBLIC_URL": caddy.url,
            "PIG_SECRET_KEY": secrets.token_hex(32),
            "DATABASE_URL": postgres.create_database("caddy"),
            "REDIS_URL": redis.url,
        }
        succeed("migrate", "--no-input", PIG_DATA_DIR=directory, **settings)
        caddy.workers = [Server(copy_of_data_dir(), "--no-migrate", **settings) for _ in range(2)]
        with together(*caddy.workers), caddy:
            yield caddy


@pytest.fixture
def players(caddy, visit):
    return visit(caddy, tls=caddy.tls), visit(caddy, tls=caddy.tls)


@pytest.fixture
def client(caddy):
    with httpx.Client(base_url=caddy.url, verify=caddy.tls, timeout=60, trust_env=False) as client:
        yield client


async def test_a_game_is_played_over_https_and_wss_on_both_workers(caddy, players):
    board = await play_whole_game(*players)

    assert board.winner is not None
    assert all("Socket connected" in worker.output for worker in caddy.workers)


async def test_play_goes_on_while_the_workers_restart_in_turn(caddy, players, open_tab):
    if caddy.version < (2, 11, 2):
        pytest.skip("Before 2.11.2, Caddy loses a POST's body when it tries another worker.")
    game = await start_rolling(*players)

    for worker in caddy.workers:
        worker.stop()
        try:
            tab = await open_tab(players[1])
            for _ in range(4):
                await game.roll()
        finally:
            worker.start()
        assert (await shown(tab, game.board.revision)).notation == game.board.notation


async def test_presses_that_reach_a_hung_worker_are_played_once_by_the_other(caddy, players):
    if caddy.version < (2, 11, 2):
        pytest.skip("Before 2.11.2, Caddy loses a POST's body when it tries another worker.")
    game = await start_rolling(*players)

    with caddy.workers[0].frozen():
        for _ in range(6):
            await game.roll()

    assert game.board.at == (await players[0].poll()).at == 7


def test_pages_are_compressed(client):
    assert client.get("/rules/").headers["Content-Encoding"] in {"gzip", "zstd"}


def test_a_large_body_is_refused(client):
    assert client.post("/rooms/", content=bytes(70_000)).status_code == 413


def test_an_address_that_is_too_long_gets_our_message(client):
    response = client.get("/review/?game=" + "6" * 20_000)

    assert (response.status_code, "at most 16,384" in response.text) == (414, True)


async def test_an_error_in_caddy_logs_no_seat_link(tmp_path, visit):
    caddy = Caddy(tmp_path)
    caddy.workers = [SimpleNamespace(port=free_port())]
    caddy.edit = lambda text: text.replace("lb_try_duration 10s", "lb_try_duration 10ms")

    with caddy:
        with pytest.raises(Refused):
            await visit(caddy, tls=caddy.tls).get("/r/K7M4PX9QA/seat/a-secret-token/")
        wait_until(lambda: "http.log.error" in caddy.output, "Caddy to log the error")

    assert "K7M4PX9QA" not in caddy.output
    assert "a-secret-token" not in caddy.output


async def test_a_game_is_played_through_nginx_even_if_it_rewrites_host(tmp_path, data_dir, visit):
    nginx = Nginx(tmp_path)
    as_documented = nginx.example
    as_a_tunnel = as_documented.replace("Host $http_host", "Host $proxy_host")
    assert as_a_tunnel != as_documented

    with Server(data_dir, PIG_PUBLIC_URL=nginx.url) as worker:
        nginx.workers = [worker]
        for nginx.example in as_documented, as_a_tunnel:
            with nginx:
                board = await play_whole_game(*(visit(nginx, tls=nginx.tls) for _ in range(2)))
            assert board.winner is not None


def test_nginx_passes_a_redirect_to_the_longest_address(tmp_path, site):
    nginx = Nginx(tmp_path)
    nginx.workers = [site]
    query = "?game=".ljust(16_000, "6")

    with nginx:
        response = httpx.get(
            f"{nginx.url}/review{query}", verify=nginx.tls, timeout=60, trust_env=False
        )

    assert (response.status_code, response.headers["Location"]) == (301, f"/review/{query}")
