"""What a class's sockets are sent."""

import asyncio

import msgspec
import pytest
from django.utils import timezone
from msgspec.structs import replace
from rooms.group.live import GroupKind
from rooms.group.services import actions
from rooms.group.services.permissions import Action
from rooms.live.audience import Audience
from rooms.live.handshake import Caller
from rooms.live.messages import Move
from rooms.services import presence

from piggame.web.refusals import BadInput, NotAllowed
from rooms.group.state import GroupState


class Viewer:
    language = "en"

    def __init__(self, browser):
        self.browser, self.stages, self.news = browser, [], asyncio.Event()

    async def show(self, stage):
        self.stages.append(stage)
        self.news.set()


@pytest.fixture
def forty(classroom):
    room = classroom()
    for number in range(40):
        actions.perform(room.code, f"browser {number}", Action.JOIN, {"name": f"P{number}"})
    return room.start("4").roll().state


async def test_a_burst_of_holds_is_drawn_once_and_a_countdown_at_once(forty):
    audience = Audience(GroupKind(), group := forty)
    audience.viewers = [Viewer(each) for each in (group.host, *group.leases)]
    for seat in range(39):
        group = replace(group, position=group.position.hold(seat), revision=group.revision + 1)
        await audience.hear(group)
    await asyncio.wait_for(audience.viewers[-1].news.wait(), 20)
    assert [len(viewer.stages) for viewer in audience.viewers] == [1] * 41
    assert "1 still standing" in audience.viewers[0].stages[0]
    assert await audience.hear(replace(group, step=group.step + 1, revision=group.revision + 1))


def test_phones_take_turns_to_ask_for_a_die_and_the_host_goes_first(forty):
    stage = GroupKind().draw(replace(forty, due_at=timezone.now()), timezone.now())
    drawn = [stage.for_browser(each) for each in (forty.host, *forty.leases)]
    delays = [int(each.partition('data-asks-after="')[2].partition('"')[0]) for each in drawn]
    assert delays[0] == 0
    assert len(set(delays)) == 41


def test_repeats_and_early_requests_are_answered_without_the_database(
    three, django_assert_num_queries
):
    ana = three.start("4").roll().pupils[0]
    ana.refresh().press("Hold")
    three.host.press("Roll")
    known = three.state
    presses = [("hold", 1001), ("continue", known.step - 1), ("continue", known.step)]
    with django_assert_num_queries(0):
        for do, at in presses:
            assert GroupKind().press(known, ana.browser, Move(do, known.game, at)) is known


def test_a_request_for_a_die_that_has_come_is_answered_without_the_database(
    three, django_assert_num_queries
):
    known = three.start("4").roll().state
    with django_assert_num_queries(0):
        ask = Move("continue", known.game, known.step - 1)
        assert GroupKind().press(known, three.pupils[0].browser, ask) is known


def test_a_socket_is_for_the_class_and_for_presses_only(three, stranger):
    with pytest.raises(NotAllowed):
        GroupKind().enter(three.code, Caller(stranger.browser, "127.0.0.1", "en"))
    with pytest.raises(BadInput):
        GroupKind().press(three.state, three.host.browser, Move("start", three.state.game, 0))


def test_a_game_reaches_another_worker_whole(three):
    three.start("4").roll().pupils[0].refresh().press("Hold")
    sent = three.state
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(sent), type=GroupState) == sent


def test_a_player_who_is_allowed_back_is_present_by_the_socket_that_stayed_open(three):
    ana = three.pupils[0].browser
    GroupKind().enter(three.code, Caller(ana, "127.0.0.1", "en"))
    three.manage("remove", 0)
    three.manage("allow_back", 0)
    presence.take_pulse({three.code: {ana}}, [])
    assert three.state.player(ana)
    assert 0 in three.state.present_seats(timezone.now())
