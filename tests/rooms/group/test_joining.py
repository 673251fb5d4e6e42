"""Making a group game, and getting into and out of it."""

import pytest
from django.utils import translation

from piggame.web.names import distinct
from piggame.web.refusals import Missing
from rooms.core import lookup
from rooms.group.causes import GroupCause
from rooms.group.display import names
from rooms.group.models import Group
from rooms.group.state import ALIASES
from rooms.models import Member, Presence, Room
from tests.support.visitor import Visitor


def test_a_double_tap_on_create_makes_one_game(stranger):
    token = stranger.open("/group/").page.select_one("[name=csrfmiddlewaretoken]")["value"]
    first, second = (stranger.post("/group/", csrfmiddlewaretoken=token).url for _ in range(2))
    assert first == second
    assert stranger.open("/group/").press("Create group game").url != first
    assert Group.objects.count() == 2


def test_the_hosts_choices_are_kept(stranger):
    stranger.open("/group/").press("Create", rounds="10", names="generated", pace="auto")
    assert Group.objects.values_list("length", "naming", "pace").get() == (10, "generated", "auto")


def test_a_choice_that_is_not_offered_is_named(stranger):
    assert "5 or 10 rounds" in stranger.open("/group/").press("Create", rounds="7").text
    assert stranger.status == 400


def test_a_double_tap_on_join_takes_one_seat_and_a_namesake_is_told_apart(classroom):
    room = classroom("Sam")
    room.join(" sam ")
    room.pupils[0].post(room.url, do="join", name="Sam")
    assert room.names == ["Sam", "sam 2"]


def test_a_name_typed_once_is_offered_next_time(classroom):
    sam = classroom().join("Sam")
    assert sam.open(classroom().url).page.select_one("#name")["value"] == "Sam"


def test_a_name_that_is_too_long_is_handed_back(classroom):
    pupil = classroom().join("x" * 21)
    assert pupil.status == 400
    assert pupil.page.select_one("#name")["value"] == "x" * 21


def test_it_takes_two_to_start_and_the_host_is_not_one(classroom):
    room = classroom("Ana")
    assert not room.host.refresh().can_press("Start game")
    assert "two players" in room.host.press("Start game").text
    assert room.host.post(room.url, do="join", name="Me").status_code == 403


def test_forty_get_distinct_generated_names_and_the_next_is_told_why_not(classroom):
    room = classroom(names="generated")
    latecomer = Visitor().open(room.url)
    room.admit(*["ignored"] * 40)
    assert len(set(room.names) & set(map(str, names.GENERATED))) == 40
    assert set(Member.objects.values_list("name", flat=True)) == {""}
    assert "This game is full. Up to 40 can play." in latecomer.press("Join").text
    assert not latecomer.refresh().button("Join game")


def test_generated_names_differ_in_every_language(settings):
    assert len(names.GENERATED) == ALIASES
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            spoken = [str(name) for name in names.GENERATED]
        assert [distinct(name, spoken[:n]) for n, name in enumerate(spoken)] == spoken


def test_a_swapped_name_is_forgotten_and_cannot_be_copied(classroom):
    room = classroom("Rude", "Ben")
    room.manage("swap_name", 0)
    generated = room.names[0]
    room.manage("swap_name", 0)
    room.join(generated)
    assert room.names == [generated, "Ben", f"{generated} 2"]
    assert generated in room.pupils[0].refresh().text
    assert not Member.objects.filter(name="Rude")


def test_a_latecomer_plays_from_the_next_round(three):
    dee = three.start("41", "5").roll().join("Dee")
    assert "from the next round" in dee.text
    assert not dee.can_press("Hold")
    three.roll(2)
    dee.refresh().press("Hold")
    assert three.scores == [0, 0, 0, 5]


def test_a_locked_door_keeps_newcomers_out_and_players_in(three):
    waiting = Visitor().open(three.url)
    three.host.refresh().press("Lock the door")
    assert "locked" in waiting.press("Join game", name="Dee").text
    assert "You are in" in three.pupils[0].refresh().text
    three.host.press("Unlock the door")
    assert "You are in" in waiting.refresh().press("Join game", name="Dee").text


def test_removing_the_last_who_stands_ends_the_round_and_they_can_be_let_back(three):
    ana, ben, cy = three.start("4").roll().pupils
    for pupil in ana, ben:
        pupil.refresh().press("Hold")
    three.manage("remove", 2)
    assert "Everyone has banked" in three.host.refresh().text
    assert "removed you" in cy.refresh().text
    assert cy.post(three.url, do="join", name="Cy").status_code == 403
    cy.post(three.url, do="leave")
    assert not cy.refresh().button("Join game")
    three.host.press("Allow back")
    assert "You were away this round" in cy.refresh().text


def test_a_game_that_everyone_leaves_is_over(classroom):
    room = classroom("Ana", "Ben", pace="auto").start()
    for pupil in room.pupils:
        assert pupil.refresh().press("Yes, leave").button("Join game")
    assert "The game is over" in room.host.refresh().text
    assert room.state.due_at is None


def test_an_outsider_sees_no_names(three, stranger):
    three.start("4").roll().end()
    for page in "", "debrief/", "dice/", "results.csv", "all-results.csv", "games/", "host/":
        for headers in {}, {"HX-Request": "true"}:
            assert "Ana" not in stranger.client.get(three.url + page, headers=headers).text


def test_the_link_leads_to_the_game_whatever_is_stuck_on_it(classroom, stranger):
    link = classroom().url
    for ending in ".", ").", "%E3%80%82", ",see", "/", "?fbclid=1.", "%0A":
        assert stranger.open(link + ending).button("Join game"), ending


def test_a_code_may_be_typed_loosely_and_a_wrong_one_is_named(classroom, stranger):
    room = classroom()
    shown = room.host.page.select_one("#invitation .code").text
    assert stranger.open(f"/g/{shown.lower()}").url == room.url
    assert stranger.open("/g/AAA-AAA-AAA/").status == 404


def test_ten_classes_at_one_address_may_each_mistype_twice_but_not_guess_for_ever(
    classroom, settings
):
    room = classroom("Ana")
    for _ in range(10 * 40 * 2):
        with pytest.raises(Missing):
            lookup.found(None, "a pupil", "127.0.0.1", GroupCause.NO_SUCH_GAME)
    assert "You are in" in room.join("Ben").text
    settings.PIG_MAX_WRONG_CODES = 800
    assert Visitor().open(room.url).status == 429
    assert room.pupils[0].refresh().status == room.host.refresh().status == 200


def test_forgetting_a_pupil_leaves_no_trace_and_forgetting_the_host_deletes_the_class(three):
    ana, ben, _ = three.start("4").roll().pupils
    ana.refresh().press("Hold")
    three.manage("remove", 1)
    assert [each.code for each in lookup.rooms_of(ana.browser)] == [three.code]
    assert not lookup.rooms_of(ben.browser)
    for pupil in ana, ben:
        pupil.post("/forget/")
    assert [member.name for member in Member.objects.exclude(name="")] == ["Cy"]
    for model in Member, Presence:
        assert not model.objects.filter(browser__in=[ana.browser, ben.browser])
    assert three.end().state.position.seats == {2}
    three.host.post("/forget/")
    assert Room.objects.count() == Member.objects.count() == 0


def test_nobody_is_given_the_generated_name_of_one_who_was_removed(classroom, monkeypatch):
    monkeypatch.setattr("secrets.choice", min)
    room = classroom("", names="generated")
    room.manage("remove", 0)
    room.admit("")
    assert room.names == [names.GENERATED[1]]
