"""The projector alone rolls, and the class keeps its own scores."""

import pytest


@pytest.fixture
def room(classroom):
    return classroom(devices="none")


def totals(host):
    return [[each.text for each in run.select("small")] for run in host.page.select(".runs ol")]


def test_it_starts_with_nobody_joined_and_invites_nobody(stranger, classroom):
    host = stranger.open("/group/").press("Create group game", devices="none")
    assert not host.page.select("#invitation")
    assert not host.button("Start contest")
    assert host.press("Start game").can_press("Roll")
    assert "without devices" in classroom().host.open(host.url).text


def test_it_totals_a_round_until_a_1_or_until_everyone_has_sat_down(room):
    host = room.start("451", "63").host
    assert not host.can_press("Everyone has sat down")
    assert room.roll(2).host.board["data-turn-total"] == "9"
    assert "Those standing get nothing" in room.roll().host.text
    room.roll(2)
    assert totals(host.refresh()) == [["4", "9"], ["6", "9"]]
    assert "Everyone has banked" in host.press("Everyone has sat down").text
    assert host.press("Roll").board["data-round"] == "3"


def test_it_ends_after_its_rounds_and_is_kept_with_a_debrief_and_a_dice_check(room):
    room.start()
    while room.state.is_running:
        room.roll()
    assert "Add up your points" in room.host.text
    assert len(totals(room.host)) == 5
    slides = room.host.follow("See what happened").page.select(".slide")
    assert [each["id"] for each in slides] == ["rounds", "faces", "rules"]
    assert "gives match" in room.host.follow("Check the dice").text
    assert "Game 1" in room.host.follow("The class’s games").text
    assert room.host.follow("Back to the game").press("Play again").can_press("Start game")


def test_a_game_that_is_ended_before_its_first_die_is_not_kept(room):
    assert room.start().end().host.can_press("Play again")
    assert room.state.finished is None


def test_a_class_with_devices_cannot_be_sat_down_by_its_host(three):
    before = three.start("4").roll().state
    answer = three.host.post(
        three.url, htmx=True, do="all_seated", game=before.game, at=before.step
    )
    assert answer.status_code == 412
    assert three.state.position == before.position
