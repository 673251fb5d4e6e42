import pytest

from piggame.project.operations.pruning import prune
from piggame.web import uptime
from rooms.models import Room

HOUR = 3600
DAY = 24 * HOUR
WEEK = 7 * DAY


@pytest.fixture
def slow(gather):
    return gather("Ana", "Ben", pace="slow")


def switch(party, person, **pace):
    party.do(person, "set_options", idle_stand_ins="on", reactions="on", **pace)


def test_the_start_page_has_a_box_for_a_slow_room(stranger):
    box = stranger.open("/rooms/").page.select_one("input[name=pace]")
    assert (box["value"], box.has_attr("checked")) == ("slow", False)
    assert "Take your time" in stranger.press("Create room", pace=" Slow ").page.main.header.text


def test_an_unknown_pace_is_refused_and_the_name_is_kept(stranger):
    stranger.open("/rooms/").press("Create room", name="Ana", pace="glacial")
    assert stranger.status == 400
    assert "no such pace" in stranger.text
    assert stranger.page.select_one("[name=name]")["value"] == "Ana"
    assert not Room.objects.exists()


def test_a_stand_in_and_removal_wait_for_a_week(slow):
    ana, ben = slow.start(played="4h").people
    seat = slow.seat(ben).number
    slow.wait(WEEK - HOUR, here=[ana])
    assert not ana.refresh().button("Let Beginner")
    assert not ana.button("Remove")
    assert "a week" in slow.refusal(ana, "stand_in")
    assert "a week" in slow.refusal(ana, "remove", seat=seat)
    slow.wait(2 * HOUR, here=[ana])
    assert ana.refresh().can_press("Remove")
    ana.press("Let Beginner stand in")
    assert slow.game.mover.stand_in


def test_a_visit_begins_the_week_again(slow):
    ana, ben = slow.start(played="4h").people
    slow.wait(6 * DAY, here=[ben])
    slow.wait(6 * DAY, here=[ana])
    assert "a week" in slow.refusal(ana, "stand_in")


def test_hosting_is_lent_only_after_a_week(slow):
    ana, ben = slow.people
    slow.wait(WEEK - HOUR, here=[ben])
    assert slow.room.acting_host(slow.clock.now()).browser == ana.browser
    slow.wait(2 * HOUR, here=[ben])
    assert slow.room.acting_host(slow.clock.now()).browser == ben.browser


def test_a_still_lobby_starts_without_someone_only_after_a_week(slow):
    ana, ben = slow.people
    slow.do(ana, "ready")
    slow.wait(WEEK - HOUR, here=[ana])
    assert not ana.refresh().can_press("Start game")
    assert "a week" in slow.refusal(ana, "remove", seat=slow.seat(ben).number)
    slow.wait(2 * HOUR, here=[ana])
    ana.refresh().press("Start game")
    assert [each.stand_in for each in slow.game.players] == [False, True]


def test_someone_who_is_in_the_lobby_can_still_be_sent_out(slow):
    slow.do(slow.host, "remove", seat=slow.seat(slow.people[1]).number)
    assert slow.names == ["Ana"]


@pytest.mark.parametrize("first", [0, 1])
def test_whoever_is_ready_last_starts_while_the_other_is_away(slow, first):
    early, late = slow.people[first], slow.people[1 - first]
    slow.do(early, "ready")
    slow.clock.skip(days=2)
    late.open(slow.url).press("Ready to play").press("Start game")
    assert late.board
    assert not any(each.stand_in for each in slow.game.players)


def test_a_running_game_can_be_turned_slow_and_back_by_its_host(pair):
    ana, ben = pair.start(played="4h").people
    assert "Only the host" in pair.refusal(ben, "set_options", pace="slow")
    switch(pair, ana, pace="slow")
    pair.wait(HOUR, here=[ana])
    assert ana.refresh().page.select_one("input[name=pace]").has_attr("checked")
    assert not ana.button("Let Beginner")
    switch(pair, ana)
    assert ana.refresh().can_press("Let Beginner")


def test_days_on_which_the_site_was_down_are_not_part_of_the_week(slow):
    ana, _ = slow.start(played="4h").people
    uptime.record()
    slow.clock.skip(days=8)
    uptime.record()
    slow.wait(120, here=[ana])
    assert "a week" in slow.refusal(ana, "stand_in")


def test_pruning_spares_an_open_slow_room_for_two_weeks(gather, settings, clock):
    settings.PIG_KEEP_DAYS = 1
    running = gather("Ana", "Ben", pace="slow").start()
    waiting = gather("Ana", pace="slow")
    gather("Ana", "Ben", pace="slow").start().finish()
    gather("Ana", "Ben").start()
    clock.skip(days=13)
    prune()
    assert {room.code for room in Room.objects.all()} == {running.code, waiting.code}
    assert running.game
    clock.skip(days=2)
    prune()
    assert not Room.objects.exists()


def test_pruning_spares_a_slow_game_that_an_outage_held_up(slow):
    slow.start()
    uptime.record()
    slow.clock.skip(days=40)
    prune()
    assert slow.room.running_game
