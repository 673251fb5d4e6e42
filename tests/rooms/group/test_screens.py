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
    ("name", "sizes"),
    [
        ("Olivia", set()),
        ("Mohammed", {"long"}),
        ("王小明", set()),
        ("欧阳小明", {"long"}),
        ("Maximiliane Wolkenau", {"longest"}),
    ],
)
def test_a_name_too_wide_for_its_tile_gets_smaller_type(clock, name, sizes):
    tile = Classroom(clock, name).host.page.select_one("[data-seat]")
    assert {"long", "longest"}.intersection(tile["class"]) == sizes


def test_the_debrief_is_still_at_hand_after_play_again(clock):
    room = Classroom(clock, "Ana", "Ben").start("41").roll(2).end()
    room.host.refresh().press("Play again")
    assert room.host.can_press("Start game")
    room.host.follow("The class’s games").follow("See what happened")
    assert "Where we sat down" in room.host.text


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


def test_on_the_projector_alone_the_die_is_a_label_of_roll(clock):
    room = Classroom(clock, "Ana", "Ben").start("41")
    label = room.host.page.select_one(".cup label")
    assert room.host.page.find(id=label["for"])["value"] == "roll"
    assert not room.pupils[0].page.select(".cup label")


def test_a_pupil_who_cannot_read_sees_coins_that_are_banked_or_spilt(clock):
    room = Classroom(clock, "Ana", "Ben").start("451").roll()
    ana, ben = room.pupils

    def pile(visitor):
        shown = visitor.refresh().page.select_one(".pile")
        return len(shown.select("i")), *shown["class"][1:]

    assert pile(ana) == pile(room.host) == (4,)
    assert ana.button("Hold").select_one(".picture")
    assert ana.press("Hold").board["data-event"] == "hold"
    room.roll(2)
    assert pile(ana) == (4, "banked")
    assert ana.board["data-event"] == "bust"
    assert pile(ben) == pile(room.host) == (9, "spilt")
