import json
import random
import re
import time
from unittest.mock import Mock

import pytest
from asgiref.sync import sync_to_async
from channels.testing import WebsocketCommunicator
from django.db import OperationalError, connection
from rooms.live import database, messages
from rooms.live.audience import AUDIENCES, Audience
from rooms.live.pulse import PULSE
from rooms.live.seated import Seated

from piggame.project.sockets import sockets
from piggame.web import browsers
from rooms.models import Room
from tests.support.nonsense import NONSENSE
from tests.support.visitor import Visitor

pytestmark = pytest.mark.django_db(transaction=True)

PATIENCE = 20


class Socket(WebsocketCommunicator):
    def __init__(self, path, browser, origin="http://testserver", host="testserver"):
        cookie = f"{browsers.COOKIE}={browsers.cookie_value(browser)}" if browser else ""
        headers = {"host": host, "origin": origin, "cookie": cookie}
        super().__init__(sockets, path, [(k.encode(), v.encode()) for k, v in headers.items()])

    async def hears(self, pattern):
        """Reads on until a message matches, and returns that message."""
        while not re.search(pattern, text := await self.receive_from(PATIENCE), re.DOTALL):
            pass
        return text

    async def move(self, do, game, at, **fields):
        await self.send_json_to({"type": "move", "do": do, "game": game, "at": at, **fields})

    async def ping(self, revision=10**6, **fields):
        await self.send_json_to({"type": "ping", "revision": revision, **fields})

    async def close_code(self):
        while (output := await self.receive_output(PATIENCE))["type"] != "websocket.close":
            pass
        return output["code"]


@pytest.fixture
def game(pair):
    return pair.start("456").game.id


@pytest.fixture
async def connect(pair):
    opened = []

    async def connect(person, first_message="data-revision"):
        socket = Socket(f"{pair.url}socket/", person.browser)
        assert (await socket.connect(PATIENCE))[0]
        opened.append(socket)
        await socket.hears(first_message)
        return socket

    yield connect
    for socket in opened:
        await socket.disconnect(timeout=PATIENCE)
    await sync_to_async(lambda: connection.close())()


async def test_everyone_sees_a_move_as_their_own_seat_should(pair, game, connect):
    ana, ben, watcher = [await connect(each) for each in [*pair.people, Visitor()]]
    await ana.move("roll", game, 0)
    assert "You rolled a 4" in await ana.hears('data-game="4"')
    assert "Ana</bdi> rolled a 4" in await ben.hears('data-game="4"')
    assert "You are watching" in await watcher.hears('data-game="4"')


async def test_a_change_by_post_reaches_every_socket(pair, connect):
    ana = await connect(pair.host)
    await sync_to_async(pair.join)("Cy")
    assert 'data-seat="2"' in await ana.hears("Cy")


async def test_a_repeated_move_gets_the_current_board_and_rolls_nothing(pair, game, connect):
    ana = await connect(pair.host)
    for at in 0, 0, 0, 1:
        await ana.move("roll", game, at)
    await ana.hears('data-game="45"')
    assert await database.run(lambda: pair.game.notation) == "45"


async def test_nobody_moves_for_another_seat(pair, game, connect):
    for person, refusal in (pair.people[1], "not your turn"), (Visitor(), "no seat"):
        socket = await connect(person)
        await socket.move("roll", game, 0)
        assert refusal in await socket.hears("notice")


async def test_a_heartbeat_that_is_behind_gets_the_room(pair, game, connect):
    ana = await connect(pair.host)
    await ana.ping()
    await ana.hears("pong")
    await ana.ping(revision=0)
    assert 'id="board"' in await ana.receive_from(PATIENCE)


async def test_a_lost_broadcast_heals_by_itself(pair, game, connect, monkeypatch):
    ben = await connect(pair.people[1])
    monkeypatch.setattr("rooms.signals.announce", lambda room: None)
    await sync_to_async(pair.do)(pair.host, "roll")
    await PULSE.beat()
    assert "rolled a 4" in await ben.hears('data-game="4"')


async def test_a_room_that_cannot_be_shown_does_not_stop_the_pulse(
    pair, game, gather, connect, caplog
):
    other_room = await sync_to_async(lambda: gather("Cy").room)()

    broken = AUDIENCES[other_room.code] = Audience(Seated(), other_room)
    broken.kind.outlook = Mock(side_effect=RuntimeError)
    try:
        ben = await connect(pair.people[1])
        await sync_to_async(pair.wait)(90, here=[])
        await PULSE.beat()
    finally:
        del AUDIENCES[other_room.code]
    await ben.hears("Let Beginner stand in")
    assert "RuntimeError" in caplog.text


async def test_time_alone_changes_what_is_offered(pair, game, connect):
    ben = await connect(pair.people[1])
    pair.clock.skip(seconds=50)
    await PULSE.beat()
    assert "Ana</bdi> is away" in await ben.hears("Let Beginner stand in")


async def test_a_player_is_present_while_any_tab_is_open_however_quiet(pair, connect):
    first, _ = await connect(pair.host), await connect(pair.host)
    await first.send_input({"type": "websocket.disconnect", "code": 1001})
    await first.wait(PATIENCE)
    for _ in range(10):
        await PULSE.beat()
        pair.clock.skip(seconds=7)
        room = await database.run(lambda: pair.room)
        assert room.is_present(room.seats[0], pair.clock.now())


async def test_a_press_that_was_held_up_on_the_way_is_not_played(pair, game, connect):
    ana, now = await connect(pair.host), time.time() * 1000
    await ana.ping(sent=now)
    await ana.move("roll", game, 0, sent=now - 60_000)
    assert await ana.close_code() == messages.RECONNECT
    assert await database.run(lambda: pair.game.notation) == ""


async def test_with_the_database_down_a_move_gets_a_message(pair, game, connect, monkeypatch):
    def fail(*_):
        raise OperationalError

    ana = await connect(pair.host)
    with monkeypatch.context() as patch:
        patch.setattr("piggame.game.store.save", fail)
        await ana.move("roll", game, 0)
        assert "Your game is safe" in await ana.hears("notice")
    await ana.move("roll", game, 0)
    await ana.hears('data-game="4"')


@pytest.mark.parametrize(
    "handshake",
    [
        {"origin": "https://elsewhere.example"},
        {"origin": "http://testserver:8001"},
        {"origin": "null"},
        {"origin": ""},
        {"origin": "http://elsewhere.example", "host": "elsewhere.example"},
        {"browser": ""},
        {"path": "/nowhere/"},
    ],
)
async def test_a_socket_from_elsewhere_is_refused(pair, handshake):
    socket = Socket(**{"path": f"{pair.url}socket/", "browser": pair.host.browser} | handshake)
    assert not (await socket.connect(PATIENCE))[0]
    await socket.disconnect(timeout=PATIENCE)


@pytest.mark.parametrize(
    ("setting", "says"), [("PIG_MAX_SOCKETS", "too many"), ("PIG_MAX_WATCHERS", "already watching")]
)
async def test_a_socket_past_a_limit_is_told_why(connect, settings, setting, says):
    setattr(settings, setting, 1)
    first = Visitor()
    await connect(first)
    second = await connect(first if setting == "PIG_MAX_SOCKETS" else Visitor(), says)
    assert await second.close_code() == messages.REFUSED


async def test_a_socket_to_a_pruned_room_is_closed(pair, connect):
    ana = await connect(pair.host)
    await database.run(Room.objects.all().delete)
    await PULSE.beat()
    assert await ana.close_code() == messages.REFUSED


async def test_nonsense_on_one_socket_harms_nobody(pair, game, connect):
    ana, ben = [await connect(each) for each in pair.people]
    chance = random.Random(1)
    values = [*NONSENSE, None, True, -1, 2**70, 1.5, [], {}, "move", "roll", game]
    texts = [*filter(None, NONSENSE), "[" * 1000, '{"type": "move"'] + [
        json.dumps(
            {key: chance.choice(values) for key in ("do", "game", "at", "revision")}
            | {"type": chance.choice(["move", "ping", "room.changed", None])}
        )
        for _ in range(200)
    ]
    for text in texts:
        await ben.send_to(text_data=text)
        await ben.hears("notice|pong|data-revision")
    await ben.send_to(bytes_data=b"\xff\x00")
    assert "not a ping or a move" in await ben.hears("notice")
    await ana.move("roll", game, 0)
    await ben.hears('data-game="4"')


async def test_an_address_with_too_many_fields_does_not_break_the_handshake(pair, game, connect):
    socket = Socket(f"{pair.url}socket/?{'a&' * 1001}", pair.people[0].browser)
    assert (await socket.connect(PATIENCE))[0]
    await socket.hears("data-revision")
    await socket.disconnect(timeout=PATIENCE)
