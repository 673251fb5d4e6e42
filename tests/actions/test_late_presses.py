"""What a proxy, a slow line and an outage do to a press, told through the pages."""

from copy import copy

import pytest

from piggame.web import uptime
from tests.support.party import Party

pytestmark = pytest.mark.stack


@pytest.fixture
def pair(db, clock):
    return Party(clock, "Ana", "Ben")


@pytest.mark.parametrize("token", ["the same", "another"])
def test_leave_sent_again_after_coming_back_forfeits_nothing(pair, token):
    ben = pair.people[1].open(pair.url)
    old_page = copy(ben)
    ben.press("Yes, leave").open(pair.url).press("Join room", name="Ben")
    pair.start()
    fresh = ben.refresh().page.select_one("[name=csrfmiddlewaretoken]")["value"]

    old_page.press("Yes, leave", **{"csrfmiddlewaretoken": fresh} if token == "another" else {})

    assert pair.seat(ben).plays
    assert not pair.game.over


def test_start_waits_for_the_target_that_was_picked_before_it(pair):
    for person in pair.people:
        pair.do(person, "ready")
    pick = {"page": "one", "count": 1, "target": 30}
    start = {"page": "one", "count": 2, "after": 1}

    assert pair.ask(pair.host, "start", **start).status_code == 425
    pair.do(pair.host, "set_up", **pick)
    pair.do(pair.host, "start", **start)

    assert pair.game.position.target == 30


def test_a_press_behind_a_refused_one_is_dropped_and_says_so(pair):
    pair.start("4")
    why = pair.refusal(pair.host, "hold", page="one", count=1)
    assert pair.refusal(pair.host, "hold", page="one", count=1) == why
    assert "the one before it did not" in pair.refusal(
        pair.host, "roll", page="one", count=2, after=1
    )
    pair.do(pair.host, "roll", page="one", count=3)
    assert pair.game.notation == "4"


def test_a_page_goes_on_after_a_backup_has_taken_its_receipt_back(pair):
    pair.start("4").do(pair.host, "roll", page="one", count=9)
    assert pair.game.notation == "4"


def test_nobody_was_away_while_the_site_was_down(pair):
    ana, ben = pair.start().people
    pair.wait(600, here=[])
    uptime.start_afresh()

    assert "stand in" not in pair.sees(ben)
    assert pair.refusal(ben, "stand_in")
    assert "Only the host" in pair.refusal(ben, "set_options")

    pair.wait(50, here=[ben])
    pair.do(ben, "set_options")
    pair.do(ben, "stand_in")
    assert pair.room.has_stand_in(pair.seat(ana))


def test_a_sleep_is_noticed_with_no_socket_open(pair, monkeypatch):
    ben = pair.start().people[1]
    uptime.beat()
    pair.wait(600, here=[])
    monkeypatch.setattr(uptime.time, "time", lambda: pair.clock.now().timestamp())
    assert pair.refusal(ben, "stand_in")


def test_a_late_remove_spares_someone_who_has_left_and_come_back(pair):
    ana, ben = pair.start().finish().people
    pair.do(ana, "rematch")
    old_page = ana.open(pair.url)
    pair.do(ben, "leave")
    pair.do(ben, "join", name="Ben")

    assert "did not count" in old_page.press("Remove").page.select_one("#notice").text
    assert pair.seat(ben).plays
    assert not ana.press("Remove").page.select_one("#notice").text
    assert pair.seat(ben) is None


def test_a_late_seat_link_is_not_made_for_someone_who_has_left_and_come_back(pair):
    ana, ben = pair.people
    pair.wait(120, here=[ana])
    old_page = copy(ana.refresh())
    pair.do(ben, "leave")
    pair.do(ben, "join", name="Ben")
    pair.wait(120, here=[ana])

    assert not old_page.press("Make a seat link").page.select_one("#link")
    assert not pair.seat(ben).link_digest
    assert ana.refresh().press("Make a seat link").page.select_one("#link")
