"""Our shortcuts past Autobahn and Daphne change nothing but the speed."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosedOK
from websockets.frames import Frame, Opcode

from piggame.project.serving.sockets import short_text_in
from tests.piggame.engine.games import quick
from tests.piggame.project.steps import PATIENCE_SECONDS
from tests.support.processes.server import Server, manage_after

PING = b'{"type": "ping", "revision": 1000000}'
A_DAY_PASSES_WITH_EACH_MESSAGE = """
import django, os
os.environ["DJANGO_SETTINGS_MODULE"] = "piggame.project.settings"
django.setup()
from piggame.project.serving.sockets import DirectSocket
on_message = DirectSocket.onMessage
def a_day_later(socket, *message):
    socket.socket_opened -= 86_400
    on_message(socket, *message)
DirectSocket.onMessage = a_day_later
"""
A_CONSUMER_THAT_FAILS = """
import django, os
os.environ["DJANGO_SETTINGS_MODULE"] = "piggame.project.settings"
django.setup()
from rooms.live import messages
messages.read = lambda text: 1 / 0
"""


def framed(payload, opcode=Opcode.TEXT, fin=True, mask=True):
    return Frame(opcode, payload, fin).serialize(mask=mask)


@quick
@given(st.text(st.characters(codec="ascii"), min_size=1, max_size=125))
def test_a_short_text_is_read_as_it_was_sent(text):
    assert short_text_in(framed(text.encode())) == text.encode()


@pytest.mark.parametrize(
    "data",
    [
        framed(PING)[:-1],
        framed(PING) + framed(PING),
        framed(PING, fin=False),
        framed(PING, mask=False),
        framed(PING, Opcode.BINARY),
        framed(PING, Opcode.PING),
        framed(b"x" * 126),
        framed(b"\xff"),
        b"\x81",
    ],
    ids=range(9),
)
def test_anything_else_is_left_to_autobahn(data):
    assert short_text_in(data) == b""


async def test_a_message_is_answered_however_it_is_cut_up(site, visit, open_tab):
    ana = visit(site)
    await ana.create_room()
    connection = (await open_tab(ana)).connection

    await connection.send([PING[:9].decode(), PING[9:].decode()])
    connection.transport.write(framed(PING) + framed(PING))
    await connection.send(PING.decode())

    pongs = 0
    async with asyncio.timeout(PATIENCE_SECONDS):
        while pongs < 4:
            pongs += await connection.recv() == '{"pong":true}'


async def test_a_socket_whose_consumer_fails_is_closed(data_dir, visit, open_tab):
    with Server(data_dir, command=manage_after(A_CONSUMER_THAT_FAILS)) as server:
        ana = visit(server)
        await ana.create_room()
        connection = (await open_tab(ana)).connection

        await connection.send(PING.decode())

        await asyncio.wait_for(connection.wait_closed(), PATIENCE_SECONDS)
        assert connection.close_code == 1011


async def test_a_day_old_socket_is_closed_though_it_is_never_silent(data_dir, visit, open_tab):
    with Server(data_dir, command=manage_after(A_DAY_PASSES_WITH_EACH_MESSAGE)) as server:
        ana = visit(server)
        await ana.create_room()
        connection = (await open_tab(ana)).connection

        async def ping_on():
            while True:
                await connection.send(PING.decode())
                await connection.recv()

        with pytest.raises(ConnectionClosedOK):
            await asyncio.wait_for(ping_on(), PATIENCE_SECONDS)
