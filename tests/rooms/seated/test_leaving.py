import pytest

from piggame.models import Result
from piggame.web.refusals import NotAllowed
from rooms.models import Member
from tests.support.dice import rig


def test_play_goes_on_without_a_player_who_leaves(trio):
    ana, ben, cy = trio.start("1", played="4h 5").people
    trio.do(ben, "leave")
    trio.do(cy, "roll")
    assert trio.game.notation == "4h 5x1 1"
    assert ana.refresh().board["data-to-move"] == "0"
    assert [each["data-seat"] for each in ana.page.select("[data-seat]")] == ["0", "1", "2"]
    assert trio.refusal(ben, "roll")


def test_the_last_player_wins_by_a_forfeit_that_no_tally_counts(pair):
    ana, ben = pair.start().people
    pair.do(ana, "leave")
    assert "You win by forfeit" in ben.open(pair.url).text
    assert ben.board["data-winner"] == "1"
    pair.do(ben, "rematch")
    assert pair.room.wins_of(pair.seat(ben)) == 0
    assert not Result.objects.exists()


def test_a_present_person_becomes_host_when_the_host_leaves(gather):
    party = gather("Ana", "Ben")
    party.do(party.host, "add_computer")
    cy = party.join("Cy")
    party.wait(30, here=[party.host, cy])
    party.do(party.host, "leave")
    assert party.seat(cy).is_host
    assert "Ana left. Cy is now the host." in party.sees(cy)


def test_an_emptied_room_is_hosted_by_whoever_comes_next(gather):
    party = gather("Ana")
    party.do(party.host, "add_computer")
    party.do(party.host, "add_computer")
    party.start().do(party.host, "leave")
    assert party.seat(party.join("Ben")).is_host
    assert party.names == ["Ben"]


def test_a_removed_browser_sits_again_only_when_the_host_allows_it(pair):
    ana, ben = pair.people
    ana.refresh().press("Remove")
    assert "The host removed you" in pair.sees(ben)
    assert "The host removed you" in pair.refusal(ben, "join")
    ana.press("Allow back")
    pair.do(ben, "join", name="Ben")
    assert pair.names == ["Ana", "Ben"]


def test_a_player_is_removed_from_a_game_only_after_five_minutes_away(trio):
    ana, ben, cy = trio.start().people
    seat = trio.seat(cy).number
    trio.wait(290, here=[ana, ben])
    assert "300 seconds away" in trio.refusal(ana, "remove", seat=seat)
    trio.wait(10, here=[ana, ben])
    assert trio.refusal(ana, "remove", seat=trio.seat(ben).number)
    trio.do(ana, "remove", seat=seat)
    assert (trio.game.notation, trio.game.over) == ("x2", False)


def test_a_seat_is_never_lost_by_being_away(pair):
    pair.start("4").wait(20 * 24 * 3600, here=[])
    pair.do(pair.host, "roll")
    assert pair.game.notation == "4"


def test_play_goes_on_when_the_starter_leaves_during_another_turn(trio):
    ana, ben, cy = trio.start("3", played="1 4").people
    trio.do(ana, "leave")
    trio.do(ben, "roll")
    assert "Ben rolled a 3. Now 7 at risk" in trio.sees(cy)


def test_a_move_under_way_misses_when_the_last_person_leaves(gather):
    party = gather("Ana")
    party.do(party.host, "add_computer")
    known = party.start("4").room
    party.do(party.host, "leave")
    assert isinstance(party.act_on(known, party.host, "roll").refusal, NotAllowed)


def test_forgetting_leaves_no_seat_or_lease_of_a_player_a_watcher_or_one_removed(trio, stranger):
    ana, ben, cy = trio.people
    trio.do(ana, "remove", seat=trio.seat(cy).number)
    trio.poll(stranger.open(trio.url))
    for person in ben, cy, stranger:
        person.post("/forget/")
    assert set(Member.objects.values_list("name", "browser")) - {("", "")} == {("Ana", ana.browser)}
    assert list(trio.room.leases) == [ana.browser]


@pytest.mark.parametrize("change", ["leave", "remove", "forget", "newcomer"])
def test_the_ending_has_the_seats_and_scores_of_the_finished_game(trio, change):
    winner = trio.people[1]
    trio.start()
    rig(trio.game.id, "", played="2h 3h 4h 1 " + "6" * 17)
    trio.do(winner, "hold")
    match change:
        case "leave":
            trio.do(winner, "leave")
        case "remove":
            trio.do(trio.host, "remove", seat=1)
        case "forget":
            winner.post("/forget/")
        case "newcomer":
            trio.join("Dee")
    assert trio.host.refresh().banked == [2, 105, 4]
    assert [each["data-seat"] for each in trio.host.page.select("[data-seat]")] == ["0", "1", "2"]


def test_nobody_is_told_that_someone_has_left_once_they_are_back(pair):
    ana, ben = pair.people
    pair.do(ben, "leave")
    assert "Ben left the room." in pair.sees(ana)
    pair.do(ben, "join", name="Ben")
    assert "left the room" not in pair.sees(ana)
