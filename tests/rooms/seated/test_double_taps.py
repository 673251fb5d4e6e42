"""On a slow line the page is still there after the first tap, so the same form is sent twice."""

from copy import copy

import pytest

from rooms.models import Room
from tests.support.visitor import Visitor


def double_tap(person, label, party=None, **typed):
    """The second tap lands on the same page as the first, and changes nothing more."""

    def seats():
        return party and (party.room.members, party.room.news)

    first = copy(person).press(label, **typed)
    before = seats()
    person.press(label, **typed)
    assert (person.status, person.url) == (200, first.url), person.text
    assert not person.page.select_one("#notice").text
    assert seats() == before


def test_create_room_makes_one_room_for_each_drawing_of_its_page(stranger):
    double_tap(stranger.open("/rooms/"), "Create room", name="Ana")
    assert Room.objects.count() == 1
    stranger.open("/rooms/").press("Create room", name="Ana")
    assert Room.objects.count() == 2


def test_create_room_on_an_old_page_never_leads_to_a_room_that_was_left(stranger):
    old_page = copy(stranger.open("/rooms/"))
    stranger.press("Create room").press("Yes, leave")
    double_tap(old_page, "Create room")
    assert old_page.url != stranger.url
    assert old_page.can_press("Ready to play")


@pytest.mark.parametrize(
    "label", ["Ready to play", "Add Steady", "Remove", "Host without", "Rename", "Yes, leave"]
)
def test_a_form_in_the_lobby(pair, label):
    before = pair.room.revision
    double_tap(pair.host.refresh(), label, pair, name="Ann")
    assert pair.room.revision > before


def test_a_computer_is_added_once_though_there_is_room_for_more(pair):
    double_tap(pair.host.refresh(), "Add Steady")
    assert pair.names == ["Ana", "Ben", "Steady"]
    pair.host.press("Add Steady")
    assert pair.names == ["Ana", "Ben", "Steady", "Steady 2"]


def test_joining_the_last_seat_and_being_allowed_back(trio):
    double_tap(Visitor().open(trio.url), "Join room", name="Di")
    double_tap(trio.host.refresh().press("Remove"), "Allow back")
    assert (trio.names, trio.room.removed) == (["Ana", "Cy", "Di"], [])


def test_taking_a_seat_by_its_link_and_reclaiming_it(pair, stranger):
    link = pair.host.refresh().press("Move to another device").page.select_one("#link")["value"]
    double_tap(stranger.open(link), "Take this seat")
    assert pair.seat(stranger).name == "Ana"
    double_tap(pair.host.open(pair.url), "Reclaim my seat")
    assert pair.seat(pair.host).name == "Ana"


def test_a_rematch_is_for_the_game_that_was_on_the_page(pair):
    ana, ben = pair.start().finish().people
    old_page = copy(ana.refresh())
    double_tap(ana, "Rematch")
    assert pair.room.starter == pair.seat(ben)
    pair.start().finish()
    old_page.press("Rematch")
    assert not pair.room.in_lobby
