"""What a class's sockets are sent."""

import asyncio

import msgspec
import pytest
from channels.layers import get_channel_layer
from django.utils import timezone
from msgspec.structs import replace

from piggame.actions.gate import Outcome
from rooms.core import presence
from rooms.core.live import broadcast
from rooms.group.kind import GROUP
from rooms.group.state import GroupState


@pytest.fixture
def forty(classroom):
    return classroom(*(f"P{number}" for number in range(40))).start("4").roll().state


async def test_a_burst_of_holds_is_broadcast_once_and_a_countdown_at_once(forty, monkeypatch):
    layer, group = get_channel_layer(), forty
    channel = await layer.new_channel()
    await layer.group_add(broadcast.group_of(group.code), channel)

    async def publish(**changes):
        nonlocal group
        before, group = group, replace(group, revision=group.revision + 1, **changes)
        await broadcast.publish(GROUP, Outcome(group, replaced=before))

    async def next_revision():
        return (await asyncio.wait_for(layer.receive(channel), 20))["revision"]

    for seat in range(39):
        await publish(position=group.position.hold(seat))
    assert await next_revision() == forty.revision + 39
    monkeypatch.setattr(broadcast, "GATHER_SECONDS", 3600)
    await publish(step=group.step + 1)
    assert await next_revision() == forty.revision + 40
    await layer.group_discard(broadcast.group_of(group.code), channel)


def test_phones_take_turns_to_ask_for_a_die_and_the_host_goes_first(forty):
    stage = GROUP.stage(replace(forty, due_at=timezone.now()), timezone.now())
    drawn = [stage.for_browser(each.browser) for each in forty.members]
    delays = [int(each.partition('data-asks-after="')[2].partition('"')[0]) for each in drawn]
    assert delays[0] == 0
    assert len(set(delays)) == 41


def test_early_and_repeated_requests_for_a_die_change_nothing(three):
    three.start("4").roll().do(three.host, "roll")
    known = three.state
    for at in known.step - 1, known.step:
        three.do(three.pupils[0], "continue", at=at)
    assert three.state == known


def test_a_socket_is_for_the_class_only(three, stranger):
    assert three.state.why_not_watch(stranger.browser).status == 403
    assert three.state.why_not_watch(three.pupils[0].browser) is None


def test_a_class_reaches_another_worker_whole(three):
    three.enter({"hold_at": 5}, {"rolls": 2}).race().again()
    sent = three.start("4").roll().hold(0).state
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(sent), type=GroupState) == sent


def test_a_player_who_is_allowed_back_is_present_by_the_socket_that_stayed_open(three, clock):
    three.manage("remove", 0)
    clock.skip(minutes=5)
    three.manage("allow_back", 0)
    presence.renew({three.code: {three.pupils[0].browser}})
    assert three.state.present_seats(timezone.now()) == {0}
