"""Redis passes a message to subscribers in all of its databases."""

import asyncio
import runpy

import pytest
from channels_redis.pubsub import RedisPubSubChannelLayer

from tests.support.processes.services import Redis

SITE = {"PIG_SECRET_KEY": "0123456789" * 5, "PIG_PUBLIC_URL": "https://pig.example.org"}


@pytest.fixture
def layer_of(monkeypatch, closing):
    def layer_of(environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        settings = runpy.run_module("piggame.project.settings")
        layer = RedisPubSubChannelLayer(**settings["CHANNEL_LAYERS"]["default"]["CONFIG"])
        closing.push_async_callback(layer.flush)
        return layer

    return layer_of


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
async def test_a_sites_workers_hear_each_other_and_no_other_site(tmp_path, closing, layer_of):
    redis = closing.enter_context(Redis(tmp_path))
    address = f"redis://127.0.0.1:{redis.port}"
    ours = SITE | {"REDIS_URL": f"{address}/0"}
    differences = [
        {"PIG_SECRET_KEY": "9876543210" * 5},
        {"PIG_PUBLIC_URL": "https://copy.example.org"},
        {"REDIS_URL": f"{address}/1"},
    ]
    listener, colleague = layer_of(ours), layer_of(ours)
    senders = [(layer_of(ours | each), "stranger") for each in differences]
    channel = await listener.new_channel()
    await listener.group_add("room", channel)

    heard = asyncio.create_task(listener.receive(channel))
    async with asyncio.timeout(60):
        while not heard.done():  # Redis drops what is sent before it has the subscription
            for layer, name in [*senders, (colleague, "colleague")]:
                await layer.group_send("room", {"type": name})

    assert heard.result() == {"type": "colleague"}
