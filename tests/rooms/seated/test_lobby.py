import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from piggame.models import Game
from tests.support.visitor import Visitor


def test_the_lobby_says_what_it_is_waiting_for(gather):
    party = gather("Ana")
    assert "Waiting for 1 more player to join." in party.sees(party.host)
    ben = party.join("Ben")
    assert "Are you ready?" in party.sees(party.host)
    assert "Waiting for Ana and Ben to be ready." in party.sees(Visitor())
    party.do(party.host, "ready")
    assert "Waiting for Ben to be ready." in party.sees(party.host)
    party.do(ben, "ready")
    assert "Waiting for Ana to start the game." in party.sees(ben)


def test_a_game_starts_only_when_everyone_is_ready(pair):
    ana, ben = pair.people
    for person, do in (ana, "ready"), (ben, "ready"), (ben, "unready"):
        pair.do(person, do)
    assert "Ready to play first" in pair.refusal(ana, "start")
    assert pair.game is None


def test_a_second_press_of_start_starts_no_second_game(pair):
    assert pair.start().is_too_late(pair.host, "start")
    assert Game.objects.count() == 1


@pytest.mark.parametrize(
    "do", ["start", "set_up", "set_options", "add_computer", "remove", "allow_back"]
)
def test_only_the_host_runs_the_room(trio, stranger, do):
    _, ben, cy = trio.people
    assert trio.refusal(ben, do, seat=trio.seat(cy).number) == "Only the host can do that."
    assert trio.refusal(stranger, do, seat=trio.seat(cy).number) == "You have no seat in this room."


def test_the_host_sets_the_target_and_who_starts(trio):
    trio.do(trio.host, "set_up", target=50, starter=trio.seat(trio.people[1]).number)
    trio.start()
    assert [player.name for player in trio.game.players] == ["Ben", "Cy", "Ana"]
    assert trio.game.position.target == 50
    assert trio.host.refresh().board["data-to-move"] == "1"


def test_joining_twice_takes_one_seat_and_keeps_the_name(pair):
    assert pair.is_too_late(pair.people[1], "join", name="Ben")
    pair.do(pair.people[1], "rename", name="Ben")
    assert pair.names == ["Ana", "Ben"]


def test_two_people_called_sam_can_be_told_apart(gather):
    party = gather("Sam", "Sam", "")
    party.do(party.people[2], "rename", name=" sam ")
    assert party.names == ["Sam", "Sam 2", "sam 3"]


def test_a_name_stays_text_everywhere(gather):
    party = gather("<b>Al</b>", "Ben", '"><i>{}')
    pages = [party.host.refresh().page]
    party.start(played="4h").do(party.people[2], "leave")
    pages += [party.people[1].open(party.url).page, party.host.open("/").page]
    for page in pages:
        assert "<b>Al</b>" in page.text
        assert "<b>Al" not in str(page)
        assert "<i>{}" not in str(page)


def test_a_long_name_gets_a_message_and_is_kept(pair, stranger):
    stranger.open(pair.url).press("Join room", name="x" * 21)
    assert "this one has 21" in stranger.text
    assert stranger.page.select_one("[name=name]")["value"] == "x" * 21
    assert len(pair.names) == 2


def test_a_full_room_says_so_and_can_be_watched(gather, stranger):
    party = gather("Ana", "Ben", "Cy", "Di")
    assert "This room is full" in stranger.open(party.url).text
    assert len(stranger.page.select("[data-seat]")) == 4
    assert "full" in party.refusal(stranger, "join")


def test_a_watcher_takes_a_free_seat_only_between_games(pair, stranger):
    assert "when this game ends" in pair.start().refusal(stranger, "join")
    pair.finish()
    stranger.open(pair.url).press("Join room", name="Cy")
    assert pair.names == ["Ana", "Ben", "Cy"]


def test_a_teacher_hosts_without_a_seat(gather):
    party = gather("Ms Lee", "Ana", "Ben", "Cy", "Di", stands="on").start()
    assert party.names == ["Ana", "Ben", "Cy", "Di"]
    assert "You are hosting." in party.sees(party.host)
    assert party.refusal(party.host, "roll") == "It is not your turn."


def test_a_host_can_stand_up_and_sit_down_again(pair):
    pair.do(pair.host, "stand")
    assert pair.names == ["Ben"]
    pair.do(pair.host, "join")
    assert pair.names == ["Ana", "Ben"]


def test_computers_fill_seats_and_are_always_ready(gather):
    party = gather("Ana")
    for opponent in "beginner", "beginner", "steady":
        party.do(party.host, "add_computer", opponent=opponent)
    assert "full" in party.refusal(party.host, "add_computer")
    party.start().finish().do(party.host, "rematch")
    assert party.names == ["Ana", "Beginner", "Beginner 2", "Steady"]
    assert all(seat.ready for seat in party.room.players)


def test_perfect_plays_only_two_player_games(gather):
    party = gather("Ana")
    party.do(party.host, "add_computer", opponent="perfect")
    assert "2 players" in party.refusal(party.host, "add_computer", opponent="perfect")
    for person in party.host, party.join("Ben"):
        party.do(person, "ready")
    assert "Perfect only plays games of 2 players" in party.refusal(party.host, "start")


def test_rematches_keep_the_room_rotate_the_start_and_keep_a_tally(trio):
    starters = []
    for _ in range(4):
        starters.append(trio.start().game.mover.name)
        trio.finish()
        for person in trio.people:
            trio.do(person, "rematch")
    assert starters == ["Ana", "Ben", "Cy", "Ana"]
    assert [trio.room.wins_of(seat) for seat in trio.room.players] == [2, 1, 1]
    assert "2 wins" in trio.sees(Visitor())


def test_a_rematch_cannot_cut_a_game_short(pair):
    assert pair.start().is_too_late(pair.host, "rematch")
    assert not pair.room.in_lobby


def sit_still(party, seconds):
    """Every page stays open, and nobody presses anything."""
    for _ in range(seconds // 20):
        party.wait(20, here=party.people)


def test_in_a_still_lobby_whoever_is_ready_can_start(trio):
    ana, ben, cy = trio.people
    trio.do(ben, "ready")
    sit_still(trio, 280)
    assert "Only the host" in trio.refusal(ben, "start")
    sit_still(trio, 20)
    assert "anyone who is ready can start. Beginner would stand in for Ana. Are" in trio.sees(cy)
    assert "Only the host" in trio.refusal(cy, "start")
    trio.do(ben, "start")
    assert [player.stand_in for player in trio.game.players] == [True, False, True]
    assert trio.seat(ana).is_host


def test_a_guests_phone_waking_up_does_not_restart_that_wait(pair, stranger):
    ana, ben = pair.people
    pair.do(ben, "ready")
    for _ in range(15):
        pair.wait(20, here=[ana])
    pair.poll(stranger)
    pair.do(ben, "start")
    assert pair.room.running_game


def test_a_host_who_comes_back_and_starts_plays_for_themselves(pair):
    pair.do(pair.people[1], "ready")
    sit_still(pair, 300)
    pair.do(pair.host, "start")
    assert not any(player.stand_in for player in pair.game.players)


def test_the_host_can_make_a_still_lobby_wait(pair):
    pair.do(pair.people[1], "ready")
    pair.do(pair.host, "set_options")
    sit_still(pair, 300)
    assert "Only the host" in pair.refusal(pair.people[1], "start")


def test_a_press_in_the_lobby_reads_the_seats_once(pair):
    with CaptureQueriesContext(connection) as queries:
        pair.host.post(pair.url, htmx=True, do="ready")
    assert sum('FROM "rooms_member"' in query["sql"] for query in queries) == 1
    assert pair.seat(pair.host).ready
