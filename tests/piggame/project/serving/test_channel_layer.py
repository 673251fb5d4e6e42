import asyncio

import pytest
from channels.exceptions import ChannelFull
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator

from piggame.project.serving.channel_layer import LocalChannelLayer


def numbered(number):
    return {"type": "count", "number": number}


async def until(condition):
    for _ in range(100):  # turns of the loop
        if condition():
            return
        await asyncio.sleep(0)
    pytest.fail("It never happened.")


@pytest.fixture
def layer():
    return LocalChannelLayer(capacity=3)


async def test_messages_arrive_in_order_and_leave_nothing_behind(layer):
    channel = await layer.new_channel()
    for number in range(3):
        await layer.send(channel, numbered(number))

    assert [(await layer.receive(channel))["number"] for _ in range(3)] == [0, 1, 2]
    assert layer.channels == {}


async def test_each_message_goes_to_one_reader(layer):
    readers = asyncio.gather(layer.receive("work"), layer.receive("work"))
    await asyncio.sleep(0)
    for number in range(2):
        await layer.send("work", numbered(number))

    assert sorted(each["number"] for each in await readers) == [0, 1]


async def test_a_reader_that_is_cancelled_as_a_message_arrives_does_not_take_it(layer):
    reader = asyncio.create_task(layer.receive("work"))
    await asyncio.sleep(0)
    await layer.send("work", numbered(1))
    reader.cancel()
    await asyncio.wait([reader])

    assert await layer.receive("work") == numbered(1)


async def test_a_full_channel_refuses_a_message_of_its_own(layer):
    for number in range(3):
        await layer.send("work", numbered(number))

    with pytest.raises(ChannelFull):
        await layer.send("work", numbered(3))


async def test_a_slow_member_of_a_group_keeps_the_newest(layer):
    await layer.group_add("room", "slow")
    for number in range(10):
        await layer.group_send("room", numbered(number))

    assert [(await layer.receive("slow"))["number"] for _ in range(3)] == [7, 8, 9]


async def test_a_group_reaches_its_members_alone(layer):
    for group, channel in [("room", "ana"), ("room", "ben"), ("room", "cy"), ("other", "di")]:
        await layer.group_add(group, channel)
    await layer.group_discard("room", "cy")

    await layer.group_send("room", numbered(1))
    await layer.group_send("empty", numbered(2))

    waiting = {name: channel.messages for name, channel in layer.channels.items()}
    assert waiting == {"ana": [numbered(1)], "ben": [numbered(1)], "di": []}
    await layer.flush()
    assert layer.channels == layer.groups == {}


async def test_a_channel_expires_only_once_nobody_reads_it():
    layer = LocalChannelLayer(expiry=0)
    reader = asyncio.create_task(layer.receive("here"))
    await asyncio.sleep(0)
    await layer.group_add("room", "here")
    await layer.group_add("room", "gone")
    await layer.send("gone", numbered(1))

    await until(lambda: "gone" not in layer.channels)

    assert layer.groups == {"room": {"here"}}
    reader.cancel()
    await until(lambda: layer.channels == layer.groups == {})


async def test_a_bad_name_is_refused(layer):
    with pytest.raises(TypeError):
        await layer.group_add("a room", "ana")
    with pytest.raises(TypeError):
        await layer.send("a channel", numbered(1))


async def test_a_stock_consumer_hears_its_group_and_leaves_nothing_behind(transactional_db):
    class Counting(AsyncWebsocketConsumer):
        groups = ["counting"]

        async def count(self, message):
            await self.send(str(message["number"]))

    layer, page = get_channel_layer(), WebsocketCommunicator(Counting.as_asgi(), "/")
    await layer.flush()
    await page.connect(30)

    await layer.group_send("counting", numbered(7))

    assert await page.receive_from(30) == "7"
    await page.disconnect(timeout=30)
    assert layer.channels == layer.groups == {}
