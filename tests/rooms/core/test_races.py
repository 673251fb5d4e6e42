"""What comes of requests that arrive at the same instant."""

import pytest

from piggame.models import Game, Result
from rooms.core import store
from rooms.models import Room
from rooms.seated.store import STORE
from tests.rooms.racing import at_once, posting
from tests.support.dice import rig
from tests.support.visitor import Visitor

pytestmark = pytest.mark.django_db(transaction=True)


def test_of_ten_people_racing_for_the_last_seat_one_sits_and_nine_are_told(trio):
    answers = at_once(*(posting(Visitor(), trio.url, do="join") for _ in range(10)))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 9
    assert sum("This room is full" in answer.text for answer in answers) == 9
    assert len(trio.names) == 4


def test_a_winning_hold_sent_ten_times_is_counted_once(pair):
    moment = pair.start(played="6" * 17).game.moment._asdict()
    answers = at_once(*(posting(pair.host, pair.url, do="hold", **moment) for _ in range(10)))
    assert sorted(answer.status_code for answer in answers) == [200] + [412] * 9
    assert Result.objects.count() == 2


def test_one_roll_against_the_computer_sent_ten_times_rolls_once(stranger):
    page = stranger.open("/").press("Play computer")
    rig(page.moment["game"], "45")
    at_once(*(posting(page, page.url, do="roll", **page.moment) for _ in range(10)))
    assert Game.objects.get().notation == "4"


@pytest.mark.parametrize("attempt", range(5))
def test_either_the_player_moves_or_the_stand_in_is_called(pair, attempt):
    ana, ben = pair.start("4").people
    pair.wait(90, here=[ana, ben])
    moment = pair.game.moment._asdict()
    at_once(
        posting(ana, pair.url, do="roll", **moment), posting(ben, pair.url, do="stand_in", **moment)
    )
    assert (pair.game.notation, pair.game.mover.stand_in) in {("4", False), ("", True)}


def test_a_room_that_is_read_as_its_game_begins_has_that_game(pair, monkeypatch):
    leases_in = store.leases_in

    def start_between_reads(codes):
        monkeypatch.setattr(store, "leases_in", leases_in)
        pair.start()
        return leases_in(codes)

    monkeypatch.setattr(store, "leases_in", start_between_reads)
    assert STORE.load(pair.code) == pair.room
    assert pair.room.running_game


def test_create_room_sent_five_times_from_one_page_makes_one_room(stranger):
    token = stranger.open("/rooms/").page.select_one("[name=csrfmiddlewaretoken]")["value"]
    answers = at_once(*(posting(stranger, "/rooms/", csrfmiddlewaretoken=token) for _ in range(5)))
    assert {answer.url for answer in answers} == {f"/r/{Room.objects.get().code}/"}
