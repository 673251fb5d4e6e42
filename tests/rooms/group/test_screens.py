"""What the big screen and the phones tell a class to do next."""

import pytest

from tests.rooms.group.classroom import Classroom
from tests.support.visitor import Visitor

pytestmark = pytest.mark.django_db


def test_the_class_is_told_to_stand_up_between_rounds(clock):
    room = Classroom(clock, "Ana", "Ben").start("41").roll()
    assert "stand up" not in room.host.refresh().text
    room.hold(0).roll()
    assert "Everyone stand up!" in room.host.refresh().text
    assert all("Stand up for the next round." in pupil.refresh().text for pupil in room.pupils)


@pytest.mark.parametrize(
    ("name", "is_long"),
    [("Olivia", False), ("Mohammed", True), ("王小明", False), ("欧阳小明", True)],
)
def test_a_name_too_wide_for_its_tile_gets_smaller_type(clock, name, is_long):
    tile = Classroom(clock, name).host.page.select_one("[data-seat]")
    assert ("long" in tile["class"]) is is_long


def test_the_debrief_is_still_at_hand_after_play_again(clock):
    room = Classroom(clock, "Ana", "Ben").start("41").roll(2).end()
    room.host.refresh().press("Play again")
    assert room.host.can_press("Start game")
    link = room.host.page.select_one("a[href$='/debrief/']")
    assert "Where we sat down" in room.host.open(link["href"]).text


def test_without_scripts_continue_comes_above_hold_and_does_not_move_it(clock):
    room = Classroom(clock, "Ana", "Ben", pace="auto").start("41")
    buttons = room.pupils[0].page.select(".thumb button")
    assert [button["value"] for button in buttons] == ["continue", "hold"]


def test_a_pupil_who_mistypes_the_code_is_asked_again_and_offered_nothing_else(clock):
    room = Classroom(clock)
    pupil = Visitor().open("/g/")
    finder = pupil.page.select_one("form.entrance")["action"]
    pupil.open(f"{finder}?code={room.code[:-1]}")
    assert "9 letters" in pupil.text
    assert pupil.page.select_one("#code")["value"] == room.code[:-1]
    assert not pupil.can_press("Create room")
    assert pupil.open(f"{finder}?code={room.code}").can_press("Join game")
