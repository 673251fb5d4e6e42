import asyncio
import runpy
from contextlib import suppress

import pytest
import redis.asyncio

from piggame.project.serving import shared_layer
from piggame.project.serving.shared_layer import SharedChannelLayer
from tests.piggame.project.steps import PATIENCE_SECONDS
from tests.support.processes.services import Redis

pytestmark = pytest.mark.filterwarnings("ignore:.*found in sys.modules")

SITE = {"PIG_SECRET_KEY": "0123456789" * 5, "PIG_PUBLIC_URL": "https://pig.example.org"}


@pytest.fixture
def server(tmp_path):
    with Redis(tmp_path) as server:
        yield server


@pytest.fixture
def worker(server, monkeypatch):
    """Makes a layer as the settings would."""
    monkeypatch.setattr(shared_layer, "_RETRY_SECONDS", 0.02)

    def worker(**differences):
        for name, value in (SITE | {"REDIS_URL": server.url} | differences).items():
            monkeypatch.setenv(name, value)
        settings = runpy.run_module("piggame.project.settings")
        return SharedChannelLayer(**settings["CHANNEL_LAYERS"]["default"]["CONFIG"])

    return worker


async def member(layer, group):
    channel = await layer.new_channel()
    await layer.group_add(group, channel)
    return channel


async def heard(layer, channel, *senders):
    """The first message to arrive. They keep sending, as nothing is kept until a link is up."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            for send in senders:
                await send()
            with suppress(TimeoutError):
                return (await asyncio.wait_for(layer.receive(channel), 0.02))["type"]


def saying(layer, word, group="room"):
    return lambda: layer.group_send(group, {"type": word})


async def test_a_sites_workers_hear_each_other_and_no_other_site(server, worker):
    """Redis passes a message to subscribers in all of its databases."""
    strangers = [
        worker(PIG_SECRET_KEY="9876543210" * 5),
        worker(PIG_PUBLIC_URL="https://copy.example.org"),
        worker(REDIS_URL=f"redis://127.0.0.1:{server.port}/1"),
    ]
    listener, colleague = worker(), worker()
    channel = await member(listener, "room")
    for each in strangers:
        own = await each.new_channel()
        await heard(each, own, lambda each=each, own=own: each.send(own, {"type": "linked"}))

    senders = [*(saying(each, "stranger") for each in strangers), saying(colleague, "colleague")]
    assert await heard(listener, channel, *senders) == "colleague"


async def test_a_worker_hears_its_own_broadcast_once(worker):
    layer, other = worker(), worker()
    channel, far = await member(layer, "room"), await member(other, "far")
    await heard(other, far, saying(layer, "linked", "far"))

    await layer.group_send("room", {"type": "first"})
    await layer.send(channel, {"type": "by Redis, and so after any echo"})

    words = [await heard(layer, channel) for _ in range(2)]
    assert words == ["first", "by Redis, and so after any echo"]


async def test_a_message_finds_a_channel_on_another_worker(worker):
    here, there = worker(), worker()
    channel = await there.new_channel()

    assert await heard(there, channel, lambda: here.send(channel, {"type": "hi"})) == "hi"


@pytest.mark.parametrize(("fault", "cure"), [("stop", "start"), ("freeze", "thaw")])
async def test_groups_work_without_redis_and_are_linked_again_after(server, worker, fault, cure):
    layer, other = worker(), worker()
    leaver = await member(layer, "left")
    await heard(layer, leaver, saying(other, "linked", "left"))

    getattr(server, fault)()
    try:
        await layer.group_discard("left", leaver)
        channel = await member(layer, "room")
        await layer.group_send("room", {"type": "near"})
        assert await heard(layer, channel) == "near"
    finally:
        getattr(server, cure)()

    assert await heard(layer, channel, saying(other, "far")) == "far"
    async with redis.asyncio.from_url(server.url) as client:
        assert await client.pubsub_channels("*left") == []
