import asyncio

from websockets.frames import Frame, Opcode

from tests.piggame.project.steps import PATIENCE_SECONDS
from tests.support.processes.server import Server, manage_after

PING = b'{"type": "ping", "revision": 1000000}'
A_CONSUMER_THAT_FAILS = """
import django, os
os.environ["DJANGO_SETTINGS_MODULE"] = "piggame.project.settings"
django.setup()
from rooms.core.live import messages
messages.read = lambda text: 1 / 0
"""


def framed(payload):
    return Frame(Opcode.TEXT, payload).serialize(mask=True)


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
            pongs += (await connection.recv()).startswith("{")


async def test_a_socket_whose_consumer_fails_is_closed(data_dir, visit, open_tab):
    with Server(data_dir, command=manage_after(A_CONSUMER_THAT_FAILS)) as server:
        ana = visit(server)
        await ana.create_room()
        connection = (await open_tab(ana)).connection

        await connection.send(PING.decode())

        await asyncio.wait_for(connection.wait_closed(), PATIENCE_SECONDS)
        assert connection.close_code == 1011
