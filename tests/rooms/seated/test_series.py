"""What lasts from one game of a room to the next."""

import pytest

from piggame.game import records
from tests.support.dice import rig
from tests.support.visitor import Visitor


def wins(person):
    return {each.bdi.text: int(each["data-wins"]) for each in person.page.select("[data-wins]")}


def colours(person):
    return {
        each.bdi.text: each["data-seat"] for each in person.refresh().page.select("[data-seat]")
    }


def play(party, played):
    """Up to the hold that wins."""
    if party.game:
        party.do(party.host, "rematch")
    party.start(played=played)
    party.do(next(p for p in party.people if p.browser == party.game.mover.browser), "hold")
    return records.worth_of(party.game)


def test_a_tally_of_two_all_outlasts_leaving_and_coming_back(pair):
    ana, ben = pair.people
    for _ in range(4):
        play(pair, "6" * 17)
    assert wins(ana.refresh()) == {"Ana": 2, "Ben": 2}
    ben.open(pair.url).press("Yes, leave")
    assert wins(ana.refresh()) == {"Ana": 2, "Ben": 2}
    assert wins(ana.press("Rematch")) == {"Ana": 2}
    assert wins(ben.open(pair.url).press("Join room", name="Ben")) == {"Ana": 2, "Ben": 2}


def test_the_better_chooser_is_named_beside_the_tally_whoever_starts(pair):
    ana, ben = pair.people
    as_ana = play(pair, "2h 66666h 2h 66666h 2h 66666h 2h 66")
    as_ben = play(pair, "66666h 2h 66666h 2h 66666h 2h 66")
    series = pair.room.series_between(pair.seat(ana).number, pair.seat(ben).number)
    assert (series.games, series.total) == (2, pytest.approx(as_ana + 1 - as_ben))
    assert "Ben has made the better choices" in ana.refresh().page.select_one("#note").text
    assert "Ben has made the better choices" in ana.press("Rematch").page.find(id="seats").text


def test_a_new_opponent_has_a_series_of_their_own(pair):
    play(pair, "6" * 17)
    pair.do(pair.people[1], "leave")
    pair.do(pair.host, "rematch")
    pair.join("Cy")
    assert "choices" not in pair.host.refresh().text


def test_a_game_of_three_or_with_a_stand_in_says_nothing_of_choices(gather, settings):
    trio = gather("Ana", "Ben", "Cy")
    play(trio, "6" * 17)
    pair = gather("Ana", "Ben").start(played="6" * 17)
    pair.wait(50, here=pair.people[1:])
    settings.PIG_COMPUTER_PAUSE_MS = 0
    for do in "stand_in", "continue":
        pair.do(pair.people[1], do)
    assert pair.game.over
    assert trio.room.series == pair.room.series == {}


def test_a_move_judges_no_game(pair, monkeypatch):
    play(pair, "6" * 17)
    pair.do(pair.host, "rematch")
    rig(pair.start().game.id, "4")
    monkeypatch.delattr(records, "review")
    for do in "roll", "hold":
        pair.do(pair.people[1], do)
    assert pair.game.notation == "4h"


def test_a_player_keeps_their_colour_when_others_come_and_go(trio):
    ana, ben, _ = trio.start().finish().people
    trio.do(ben, "leave")
    trio.do(ana, "rematch")
    trio.people.append(trio.join("Dev"))
    trio.do(ben, "join", name="Ben")
    expected = {"Ana": "0", "Ben": "1", "Cy": "2", "Dev": "3"}
    assert colours(ana) == expected
    trio.start()
    assert colours(ana) == expected


def test_a_phone_whose_seat_has_moved_is_offered_it_back_and_not_invited(pair):
    ben = pair.people[1].open(pair.url).press("Move to another device")
    tablet = Visitor().open(ben.page.select_one("#link")["value"]).press("Take this seat")
    pair.people[1] = tablet
    assert "Your seat has moved" in ben.open(pair.url).text
    assert "invited" not in ben.text
    assert [each.text for each in ben.page.select("main .primary")] == ["Reclaim my seat"]
    assert ben.button("Join room").find_parent("details", open=False)
    pair.start().finish()
    assert "Your seat has moved" in ben.refresh().text
    assert ben.button("Reclaim my seat")
    assert not ben.button("Join room")


def test_someone_else_can_play_on_a_phone_whose_seat_has_moved(pair):
    ben = pair.people[1].open(pair.url).press("Move to another device")
    Visitor().open(ben.page.select_one("#link")["value"]).press("Take this seat")
    ben.open(pair.url).press("Join room as someone else", name="Cy")
    assert pair.names == ["Ana", "Ben", "Cy"]


def test_beginner_is_the_first_computer_and_the_default(pair):
    offered = pair.host.refresh().page.select("#computers button")
    assert [each["value"] for each in offered] == ["beginner", "piglet", "steady"]
    pair.do(pair.host, "add_computer")
    assert pair.names[-1] == "Beginner"
