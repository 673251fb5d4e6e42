import json
import random
import re
from dataclasses import replace
from unittest.mock import AsyncMock, Mock

import pytest
from asgiref.sync import sync_to_async
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator
from django.db import OperationalError, connection

from piggame.models import Game
from piggame.project.sockets import sockets
from piggame.web import browsers
from rooms.core.live import messages
from rooms.core.live.audience import AUDIENCES, Audience, current_room
from rooms.core.live.broadcast import Subscription
from rooms.core.live.consumer import RoomConsumer
from rooms.core.live.pulse import PULSE
from rooms.group.kind import GROUP
from rooms.models import Room
from rooms.seated.kind import SEATED
from tests.rooms.group.classroom import Classroom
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

    async def answer(self):
        return json.loads(await self.hears(r"^\{"))

    async def move(self, do, game, at, **fields):
        """Its answer is left to be read."""
        sent = {"do": do, "game": game, "at": at, "page": "tab", "count": at + 1, **fields}
        fields = {name: str(value) for name, value in sent.items()}
        await self.send_json_to({"type": "press", "fields": fields})

    async def ping(self, revision):
        await self.send_json_to({"type": "ping", "revision": revision})
        return await self.answer()

    async def close_code(self):
        while (output := await self.receive_output(PATIENCE))["type"] != "websocket.close":
            pass
        return output["code"]


async def stored(party):
    return await sync_to_async(lambda: party.room)()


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
    assert "You rolled a 4" in (await ana.answer())["stage"]
    assert "Ana</bdi> rolled a 4" in await ben.hears('data-game="4"')
    assert "You are watching" in await watcher.hears('data-game="4"')


async def test_a_change_by_post_reaches_every_socket(pair, connect):
    ana = await connect(pair.host)
    await sync_to_async(pair.join)("Cy")
    assert 'data-seat="2"' in await ana.hears("Cy")


async def test_a_move_reaches_the_others_by_the_rooms_group(pair, game, connect, monkeypatch):
    ana, layer = await connect(pair.host), get_channel_layer()
    monkeypatch.setattr(layer, "group_send", group_send := AsyncMock())
    await ana.move("roll", game, 0)
    await ana.answer()
    [(group, message)] = [call.args for call in group_send.await_args_list]
    assert (group, message["revision"]) == (f"room.{pair.code}", (await stored(pair)).revision)


async def test_a_rooms_sockets_share_a_channel_that_the_last_one_closes(pair, connect, settings):
    groups, group = get_channel_layer().groups, f"room.{pair.code}"
    settings.PIG_MAX_WATCHERS = 0
    sockets = [await connect(each) for each in pair.people]
    sockets.append(await connect(Visitor(), "already watching"))
    for socket in sockets[::-1]:
        await socket.send_input({"type": "websocket.disconnect", "code": 1001})
        await socket.wait(PATIENCE)
        assert len(groups.get(group, ())) == (socket is not sockets[0])


async def test_a_move_made_while_the_first_socket_opens_is_not_missed(
    pair, game, connect, monkeypatch
):
    enter = RoomConsumer._enter

    async def enter_just_before_a_move(*arguments):
        entered = await enter(*arguments)
        await sync_to_async(pair.do)(pair.host, "roll")
        return entered

    monkeypatch.setattr(PULSE, "start", Mock())  # or it would bring the move as well
    monkeypatch.setattr(RoomConsumer, "_enter", enter_just_before_a_move)
    await connect(pair.people[1], 'data-game="4"')


async def test_a_broadcast_that_cannot_be_read_does_not_stop_the_next(
    pair, game, connect, monkeypatch, caplog
):
    monkeypatch.setattr(PULSE, "start", Mock())
    ben = await connect(pair.people[1])
    unreadable = {"type": "room.changed", "revision": 1000, "snapshot": b"?", "can_wait": False}
    await get_channel_layer().group_send(f"room.{pair.code}", unreadable)
    await sync_to_async(pair.do)(pair.host, "roll")
    await ben.hears('data-game="4"')
    assert "could not be read" in caplog.text


async def test_a_stage_that_cannot_be_drawn_for_one_still_reaches_the_next(
    pair, game, connect, monkeypatch, caplog
):
    monkeypatch.setattr(PULSE, "start", Mock())
    _, ben = [await connect(each) for each in pair.people]
    AUDIENCES[pair.code].viewers[0].catch_up = AsyncMock(side_effect=ZeroDivisionError)
    await sync_to_async(pair.do)(pair.host, "roll")
    await ben.hears('data-game="4"')
    assert "ZeroDivisionError" in caplog.text


async def test_each_copy_of_a_press_is_answered_in_order_and_one_is_played(pair, game, connect):
    ana = await connect(pair.host)
    for at in 0, 0, 0, 1:
        await ana.move("roll", game, at)
    answers = [await ana.answer() for _ in range(4)]
    assert [(each["count"], each.get("status")) for each in answers] == [
        *[("1", None)] * 3,
        ("2", None),
    ]
    assert (await stored(pair)).game.notation == "45"


async def test_another_pages_press_on_an_old_board_is_told_so(pair, game, connect):
    ana = await connect(pair.host)
    for page in "one", "another":
        await ana.move("roll", game, 0, page=page)
    assert [(await ana.answer()).get("status") for _ in range(2)] == [None, 412]
    assert (await stored(pair)).game.notation == "4"


async def test_nobody_moves_for_another_seat(pair, game, connect):
    for person, refusal in (pair.people[1], "not your turn"), (Visitor(), "no seat"):
        socket = await connect(person)
        await socket.move("roll", game, 0)
        assert refusal in (await socket.answer())["notice"]


async def test_only_a_heartbeat_that_is_behind_gets_the_room(pair, game, connect):
    ana = await connect(pair.host)
    revision = (await stored(pair)).revision
    assert await ana.ping(revision) == {}
    assert 'id="board"' in (await ana.ping(revision - 1))["stage"]


async def test_a_page_is_taken_back_to_a_restored_game(pair, game, connect):
    ana = await connect(pair.host)
    backup = await stored(pair)
    await ana.move("roll", game, 0)
    await ana.answer()
    await Game.objects.aupdate(notation="", revision=backup.game.revision)
    await Room.objects.aupdate(revision=backup.revision)
    await PULSE.beat()
    assert f'data-revision="{backup.revision}"' in await ana.hears('data-game=""')


async def test_a_request_shares_the_sockets_room_only_while_that_is_current(pair, connect):
    await connect(pair.host)
    assert await sync_to_async(current_room)(SEATED, pair.code) is AUDIENCES[pair.code].room
    await Room.objects.aupdate(target=30, revision=1000)
    assert (await sync_to_async(current_room)(SEATED, pair.code)).target == 30


async def test_a_lost_broadcast_heals_by_itself(pair, game, connect, monkeypatch):
    ben = await connect(pair.people[1])
    monkeypatch.setattr(get_channel_layer(), "group_send", AsyncMock(side_effect=OSError))
    await sync_to_async(pair.do)(pair.host, "roll")
    await PULSE.beat()
    assert "rolled a 4" in await ben.hears('data-game="4"')


async def test_a_room_that_cannot_be_shown_does_not_stop_the_pulse(
    pair, game, gather, connect, caplog
):
    other_room = await sync_to_async(lambda: gather("Cy").room)()

    broken = replace(SEATED, clockwork=Mock(side_effect=RuntimeError))
    AUDIENCES[other_room.code] = Audience(
        broken, other_room, await Subscription.open(other_room.code)
    )
    try:
        ben = await connect(pair.people[1])
        await sync_to_async(pair.wait)(90, here=[])
        await PULSE.beat()
    finally:
        await AUDIENCES[other_room.code].disband()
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
        room = await stored(pair)
        assert room.is_present(room.host, pair.clock.now())


async def test_with_the_database_down_a_move_gets_a_message(pair, game, connect, monkeypatch):
    def fail(*_):
        raise OperationalError

    ana = await connect(pair.host)
    with monkeypatch.context() as patch:
        patch.setattr("piggame.game.store.save", fail)
        await ana.move("roll", game, 0)
        assert "Your game is safe" in await ana.hears("notice")
    await ana.move("roll", game, 0)
    assert 'data-game="4"' in (await ana.answer())["stage"]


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
    await Room.objects.all().adelete()
    await PULSE.beat()
    assert await ana.close_code() == messages.REFUSED


async def test_nonsense_on_one_socket_harms_nobody(pair, game, connect):
    ana, ben = [await connect(each) for each in pair.people]
    chance = random.Random(1)
    values = [*NONSENSE, None, True, -1, 2**70, 1.5, [], {}, "1", "roll", game]

    def anything(*keys):
        return {key: chance.choice(values) for key in chance.sample(keys, chance.randint(1, 2))}

    texts = [*filter(None, NONSENSE), "[" * 1000, '{"type": "press"'] + [
        json.dumps(
            {"type": chance.choice(["press", "press", "ping", "room.changed", None])}
            | {"fields": {"do": "roll"} | anything("do", "game", "at", "page", "count", "after")}
            | anything("revision", "other")
        )
        for _ in range(200)
    ]
    for text in texts:
        await ben.send_to(text_data=text)
        assert (await ben.answer()).get("status", 200) < 500
    await ben.send_to(bytes_data=b"\xff\x00")
    assert "not a ping or a move" in await ben.hears("notice")
    await ana.move("roll", game, 0)
    await ben.hears('data-game="4"')


async def test_an_address_with_too_many_fields_does_not_break_the_handshake(pair, game, connect):
    socket = Socket(f"{pair.url}socket/?{'a&' * 1001}", pair.people[0].browser)
    assert (await socket.connect(PATIENCE))[0]
    await socket.hears("data-revision")
    await socket.disconnect(timeout=PATIENCE)


async def test_a_pupils_hold_is_answered_and_reaches_the_whole_class(clock, monkeypatch):
    monkeypatch.setattr(PULSE, "start", Mock())  # or it would bring the Hold as well
    lesson = await sync_to_async(lambda: Classroom(clock, "Ana", "Ben", "Cy").start("4").roll())()
    group = await sync_to_async(GROUP.store.load)(lesson.code)
    tabs = [Socket(f"{lesson.url}socket/", each.browser) for each in (lesson.host, *lesson.pupils)]
    for tab in tabs:
        await tab.connect(PATIENCE)
        await tab.hears("data-revision")
    projector, ana, *others = tabs

    await ana.move("hold", group.game, group.position.last_die)

    assert "You banked 4" in (await ana.answer())["stage"]
    await projector.hears('data-banked="4"')
    for tab in others:
        await tab.hears("2 of 3")
    for tab in tabs:
        await tab.disconnect(timeout=PATIENCE)
    await sync_to_async(lambda: connection.close())()
