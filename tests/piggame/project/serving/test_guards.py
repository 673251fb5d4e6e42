"""What one visitor sends cannot cost the others their game."""

import asyncio
import http.client
import socket
from contextlib import closing, suppress

import psutil
import pytest
from websockets import ConnectionClosed
from websockets.frames import Opcode

from tests.load.client import Refused
from tests.piggame.project.steps import PATIENCE_SECONDS, shown, start_rolling
from tests.support.processes.server import Server, manage_after

MEGABYTE = 1024 * 1024
A_CLOCK_TO_SET_BACK = """
import os, time
wall_clock = time.time
time.time = lambda: wall_clock() - 3600 * os.path.exists("set-back")
import daphne.server
run = daphne.server.Server.run
daphne.server.Server.run = lambda self: setattr(self, "ping_interval", 0.5) or run(self)
"""


async def read_notices(tab):
    while True:
        await tab.connection.recv()


@pytest.fixture
async def room(site, visit, open_tab):
    """A watcher's socket, beside a game that must carry on whatever the watcher does."""
    ana, ben, watcher = visit(site), visit(site), visit(site)
    game = await start_rolling(ana, ben)
    bens_tab = await open_tab(ben)
    watcher.path = ana.path
    await watcher.get(ana.path)
    start = len(site.output)

    async def carries_on():
        await game.roll()
        board = await shown(bens_tab, game.board.revision)
        return board.at == 2 and "ERROR" not in site.output[start:]

    return await open_tab(watcher), carries_on


@pytest.mark.parametrize("declared", [True, False], ids=["declared", "chunked"])
def test_a_100_mb_body_is_refused_without_the_process_growing(site, declared):
    process = psutil.Process(site.process.pid)
    sizes = [process.memory_info().rss]

    def body():
        for _ in range(100):
            yield bytes(MEGABYTE)
            sizes.append(process.memory_info().rss)

    with closing(http.client.HTTPConnection("127.0.0.1", site.port, timeout=60)) as connection:
        headers = {"Content-Length": 100 * MEGABYTE} if declared else {}
        with suppress(ConnectionError):  # the server listens for only so long
            connection.request("POST", "/rooms/", body(), headers)
        status_line = connection.sock.recv(1024).partition(b"\r\n")[0]

    assert status_line == b"HTTP/1.1 413 Content Too Large"
    assert max(sizes) - sizes[0] < 10 * MEGABYTE


@pytest.mark.parametrize(
    ("size", "status"), [(16_384, 200), (16_385, 414), (18_420, 414), (20 * MEGABYTE, 414)]
)
def test_an_address_over_16_kb_gets_a_page_that_says_so(site, size, status):
    with closing(http.client.HTTPConnection("127.0.0.1", site.port, timeout=60)) as connection:
        for _ in "a new connection", "one that is used again":
            connection.request("GET", "/rooms/?x=".ljust(size, "6"), headers={"Cookie": "a=b"})
            response = connection.getresponse()

            assert response.status == status
            assert ("at most 16,384 characters" in response.read().decode()) == (status == 414)


@pytest.mark.parametrize("path", ["/rules/", "/nowhere/"])
@pytest.mark.parametrize(("fields", "status"), [(1001, 400), (9000, 414)])
def test_an_address_with_too_many_fields_is_refused(client, path, fields, status):
    assert client.get(f"{path}?{'a&' * fields}").status_code == status


def test_a_header_that_long_is_a_bad_request(site):
    with closing(http.client.HTTPConnection("127.0.0.1", site.port, timeout=60)) as connection:
        connection.request("GET", "/", headers={"Cookie": "x" * 20_000})

        assert connection.getresponse().status == 400


def test_a_client_that_asks_first_is_not_told_to_go_on(site):
    with socket.create_connection(("127.0.0.1", site.port), timeout=60) as connection:
        connection.sendall(
            b"POST /rooms/ HTTP/1.1\r\nHost: localhost\r\n"
            b"Expect: 100-continue\r\nContent-Length: 100000000\r\n\r\n"
        )

        assert connection.recv(1024).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("message", [b"\x00\xff", "{", "[" * 1000, '{"type": "move"}'], ids=len)
async def test_a_binary_or_malformed_message_gets_a_notice(room, message):
    tab, carries_on = room

    await tab.connection.send(message)

    with pytest.raises(Refused, match="message"):
        await shown(tab, 2**31)
    assert await carries_on()


@pytest.mark.parametrize(
    "message", ["x" * 5 * MEGABYTE, ["x" * 1000] * 100], ids=["whole", "in fragments"]
)
async def test_an_oversized_message_closes_only_its_own_socket(room, message):
    tab, carries_on = room

    with suppress(ConnectionClosed):
        await tab.connection.send(message)

    await asyncio.wait_for(tab.connection.wait_closed(), PATIENCE_SECONDS)
    assert await carries_on()


async def test_a_flood_of_messages_closes_only_its_own_socket(room):
    tab, carries_on = room
    one_byte_frame = b"\x81\x81\x00\x00\x00\x00x"

    tab.connection.transport.write(one_byte_frame * 100_000)

    with pytest.raises(ConnectionClosed):
        await asyncio.wait_for(read_notices(tab), PATIENCE_SECONDS)
    assert await carries_on()


async def test_sockets_are_still_pinged_after_the_clock_is_set_back(data_dir, visit, open_tab):
    with Server(data_dir, command=manage_after(A_CLOCK_TO_SET_BACK)) as server:
        ana, frames, pings = visit(server), asyncio.Queue(), 0
        await ana.create_room()
        (await open_tab(ana)).connection.process_event = frames.put_nowait

        (data_dir / "set-back").touch()

        async with asyncio.timeout(PATIENCE_SECONDS / 4):
            while pings < 2:
                pings += (await frames.get()).opcode is Opcode.PING
