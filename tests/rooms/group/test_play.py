"""A group game played by its plain forms."""

from itertools import product

import pytest

from piggame.web import uptime
from rooms.group.actions import ACTIONS
from rooms.group.models import Group


def rolls(visitor):
    return visitor.refresh().board["data-rolls"]


def test_holding_banks_the_total_and_a_one_catches_the_rest(three):
    ana, ben, cy = three.pupils
    three.start("461").roll()
    assert "You banked 4" in ana.refresh().press("Hold").text
    assert not ana.can_press("Hold")
    three.roll()
    assert ben.refresh().board["data-turn-total"] == "10"
    ben.press("Hold")
    three.roll()
    assert three.scores == [4, 10, 0]
    assert "Caught by the 1" in cy.refresh().text
    assert (cy.board["data-round"], cy.board["data-rolls"]) == ("1", "461")
    assert "1 of 3" in ben.refresh().text
    assert three.host.press("Roll").board["data-round"] == "2"
    assert "You are standing" in cy.refresh().text


def test_a_whole_game_ends_on_a_shared_podium_and_play_again_keeps_the_class(classroom):
    room = classroom("Ana", "Ben", "Cy").start("51").roll().hold(0, 1)
    while not room.state.position.is_over:
        room.roll()
    assert room.host.board["data-winner"] == "0 1"
    assert room.host.board["data-round"] == "5"
    assert [each.text for each in room.host.page.select(".podium bdi")] == ["Ana", "Ben"]
    assert "You share the win!" in room.pupils[0].refresh().text
    again = {"do": "again", "game": room.state.game}
    room.host.press("Play again").press("Start game")
    room.host.post(room.url, **again)
    assert room.scores == [0, 0, 0]
    assert (room.host.board["data-round"], room.host.board["data-rolls"]) == ("1", "")


def test_there_is_no_hold_before_the_first_die(three):
    ana = three.start().pupils[0].refresh()
    assert not ana.can_press("Hold")
    assert "nothing to hold" in ana.press("Hold").text
    assert three.state.position.round.holds == {}


def test_a_die_is_rolled_only_once_it_is_due_and_only_by_a_post(three, clock):
    ana = three.start("4").pupils[0]
    three.host.refresh().press("Roll")
    assert ana.refresh().press("Continue").board["data-rolls"] == ""
    clock.skip(seconds=2)
    assert rolls(ana) == ""
    assert ana.press("Continue").board["data-rolls"] == "4"


def test_repeated_presses_roll_one_die(three, clock):
    three.start("44")
    roll = {"do": "roll", "game": three.state.game, "at": three.state.step}
    three.host.post(three.url, **roll)
    ask = roll | {"do": "continue", "at": three.state.step}
    for _ in range(2):
        clock.skip(seconds=2)
        three.host.post(three.url, **roll)
        for pupil in three.pupils:
            pupil.post(three.url, **ask)
    assert rolls(three.host) == "4"
    assert three.state.due_at is None


def test_a_second_tap_on_roll_does_not_begin_the_round_after(classroom):
    room = classroom("Ana", "Ben").start("4").roll()
    roll = {"do": "roll", "game": room.state.game, "at": room.state.step}
    room.host.post(room.url, **roll)
    for pupil in room.pupils:
        pupil.refresh().press("Hold")
    room.host.post(room.url, **roll)
    assert "Everyone has banked" in room.host.refresh().text
    assert not room.host.button("Continue")


def test_a_hold_counts_until_the_die_is_rolled_whatever_others_do(three, clock):
    three.start("46").roll()
    ana, ben, _ = (pupil.refresh() for pupil in three.pupils)
    three.host.press("Roll")
    ana.press("Hold")
    clock.skip(seconds=3)
    three.join("Dee")
    ben.press("Hold")
    assert three.host.refresh().press("Continue").banked == [4, 4, 0, 0]


@pytest.mark.parametrize(("faces", "status"), [("46", "You are standing"), ("41", "Caught")])
def test_a_late_hold_says_so_and_a_repeated_one_does_not(three, faces, status):
    three.start(faces).roll()
    ana, ben, _ = (pupil.refresh() for pupil in three.pupils)
    hold = {"do": "hold", "game": three.state.game, "at": three.state.position.last_die}
    ana.press("Hold")
    three.roll()
    assert "Too late" in ben.press("Hold").text
    assert status in ben.text
    ana.post(three.url, **hold)
    assert "Too late" not in ana.refresh().text
    assert three.scores == [4, 0, 0]


def test_one_who_is_away_when_a_round_ends_gets_nothing_for_it(three, clock):
    ana, ben, cy = three.start("46").roll().pupils
    clock.skip(minutes=5)
    ben.refresh()
    ana.refresh().press("Hold")
    three.roll()
    ben.refresh().press("Hold")
    assert three.scores == [4, 10, 0]
    assert "Everyone has banked" in three.host.text
    assert "You were away" in cy.refresh().text


def test_nobody_is_rolled_for_once_the_last_who_stood_has_gone_away(classroom, clock):
    room = classroom("Ana", "Ben").start("41").roll()
    room.pupils[0].refresh().press("Hold")
    clock.skip(minutes=5)
    assert room.host.refresh().press("Roll").banked == [4, 0]


def test_at_automatic_pace_any_player_moves_the_game_on(classroom, clock):
    room = classroom("Ana", "Ben", pace="auto").start("41", "3")
    ana = room.pupils[0].refresh()
    seen = []
    for _ in range(3):
        clock.skip(seconds=6)
        seen.append((ana.press("Continue").board["data-round"], ana.board["data-rolls"]))
    assert seen == [("1", "4"), ("1", "41"), ("2", "3")]
    assert not room.host.refresh().button("Roll")


def test_a_pause_stops_the_countdown_and_resuming_begins_it_again(classroom, clock):
    room = classroom("Ana", "Ben", pace="auto").start("4")
    ana = room.pupils[0].refresh()
    room.host.refresh().press("Pause")
    clock.skip(minutes=1)
    assert "Paused" in ana.press("Continue").text
    assert room.host.press("Resume").press("Continue").board["data-rolls"] == ""
    clock.skip(seconds=4)
    assert room.host.press("Continue").board["data-rolls"] == "4"


def test_twelve_holds_pressed_while_the_server_restarts_all_count(classroom, clock):
    room = classroom(*"ABCDEFGHIJKLM", pace="auto").start("41")
    clock.skip(seconds=4)
    room.do(room.host, "continue")
    seen = room.state
    hold = {"do": "hold", "game": seen.game, "at": seen.position.last_die}
    clock.skip(minutes=2)
    uptime.start_afresh()

    # Each page that finds the server again asks for the die that it thinks overdue.
    for pupil in room.pupils[:12]:
        room.do(room.host, "continue", at=seen.step)
        room.do(room.host, "continue")
        assert pupil.post(room.url, htmx=True, **hold).status_code == 200
        clock.skip(seconds=0.4)
    assert rolls(room.host) == "4"
    clock.skip(seconds=5)
    assert room.host.press("Continue").board["data-rolls"] == "41"
    assert room.scores == [4] * 12 + [0]


def test_a_pupil_who_puts_the_phone_away_scores_nothing(classroom, clock):
    room = classroom("Ana", "Ben").start("4", "5", "6")
    clock.skip(minutes=5)
    for _ in range(3):
        room.pupils[0].refresh()
        room.roll().hold(0)
    assert room.end().scores == [15, 0]


def test_a_clock_set_back_does_not_hold_up_the_die(three, clock):
    three.start("4").host.refresh().press("Roll")
    clock.skip(hours=-1)
    assert three.host.press("Continue").board["data-rolls"] == "4"


def test_ending_early_banks_for_those_who_stand(three):
    three.start("46").roll().hold(0).roll()
    assert "is not played" in three.host.page.select_one("#ending:not([open])").text
    assert three.host.press("Yes, end the game").banked == [4, 10, 10]
    assert three.host.board["data-winner"] == "1 2"


def test_the_leaders_are_at_most_five_and_never_the_last(classroom):
    room = classroom(*"ABCDEFGH").start("46").roll().hold(0).roll().hold(*range(1, 8))
    leaders = room.host.refresh().page.select_one(".leaders")
    assert [each.text for each in leaders.select("bdi")] == list("BCDEF")
    assert "and 2 more with 10" in leaders.text


def test_no_page_has_the_secret_until_the_game_is_over(three):
    three.start("46").roll().host.press("Roll")
    secret = Group.objects.get().secret
    for visitor in three.host, three.pupils[0]:
        for page in "", "dice/", "debrief/", "results.csv":
            assert secret not in visitor.client.get(three.url + page).text
    assert three.host.client.get(three.url + "debrief/").status_code == 409
    assert secret in three.end().host.open(three.url + "dice/").text
    assert "gives match" in three.host.text


def test_only_the_host_runs_the_game(three, stranger):
    before = three.start().state
    for_hosts = set(ACTIONS) - {
        "join",
        "leave",
        "hold",
        "continue",
        "enter",
        "take_seat",
        "change_seat",
        "reclaim",
    }
    for visitor, action in product([three.pupils[0], stranger], for_hosts):
        fields = {"do": action, "game": before.game, "at": before.step, "seat": 1}
        assert visitor.post(three.url, **fields).status_code == 403
    assert three.state.revision == before.revision


def test_a_press_that_makes_no_sense_changes_nothing(three):
    before = three.start("4").roll().state
    for fields, status in [
        ({}, 400),
        ({"do": "dance"}, 400),
        ({"do": "hold", "at": "soon"}, 400),
        ({"do": "hold", "at": -1}, 200),
        ({"do": "hold", "at": 10**12}, 200),
        ({"do": "hold", "at": 1001, "game": "another"}, 200),
    ]:
        answer = three.pupils[0].post(three.url, **{"game": before.game} | fields)
        assert answer.status_code == status, fields
    assert three.state.revision == before.revision
