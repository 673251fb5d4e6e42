"""A game against a designed strategy is a game like any other."""

import pytest

from piggame.engine import Design
from piggame.models import Game
from tests.support.dice import rig

pytestmark = pytest.mark.stack


@pytest.fixture
def player(stranger):
    return stranger.open("/strategy/design/?rolls=2&target=30").press("Play against it")


def test_the_design_plays_by_its_parts_and_says_why(player):
    rig(Game.objects.get().id, "", played="1 23")
    player.refresh().press("Continue")
    assert "Robot held 5. Now 5 banked. It holds after 2 rolls." in player.text
    assert "Hold after 2 rolls." in player.text


def test_hints_the_review_the_record_and_rematch_all_work(player):
    rig(Game.objects.get().id, "", played="1 23h 6666")
    assert "It is better to roll" in player.refresh().press("Hint").text
    rig(Game.objects.get().id, "", played="1 23h 66666")
    ending = player.refresh().press("Hold").url
    review = player.open(player.page.select_one("#review")["href"])
    assert (review.status, "Robot" in review.text) == (200, True)
    row = player.open("/record/").page.select_one("[data-wins]")
    assert (row.h3.text, "Hold after 2 rolls." in row.text) == ("Robot", True)
    assert player.open(player.page.select_one("td a")["href"]).status == 200
    player.open(ending).press("Rematch")
    assert player.url != ending
    assert "Hold after 2 rolls." in player.text


def test_each_design_has_its_own_row_on_the_record(stranger):
    longest = "hold_at=100&rolls=100&chase=100&race_from=100"
    for parts in "rolls=2", longest, "rolls=2":
        stranger.open(f"/strategy/design/?{parts}&target=30").press("Play against it")
        rig(stranger.moment["game"], "", played="66666")
        stranger.refresh().press("Hold")
    rows = stranger.open("/record/").page.select("[data-without-luck]")
    assert [(row["data-wins"], row["data-losses"]) for row in rows] == [("2", "0"), ("1", "0")]
    assert "Once anyone has 100, roll for the win." in rows[1].text


def test_the_start_page_offers_beginner_again_afterwards(player):
    assert player.open("/play/").page.select_one("[name=opponent][checked]")["value"] == "beginner"


def test_play_against_it_takes_the_parts_as_typed_though_they_were_not_scored(stranger):
    stranger.open("/strategy/design/").press("Play against it", hold_at="25", chase=" 8")
    assert Game.objects.get().players[1]["computer"] == Design(hold_at=25, chase=8).key
