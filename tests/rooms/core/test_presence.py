from rooms.core import presence
from rooms.models import Presence
from tests.support.visitor import Visitor


def test_someone_who_goes_silent_is_shown_away_until_they_return(pair):
    ana, ben = pair.people
    assert "Ben away" not in pair.sees(ana)
    pair.wait(26, here=[ana])
    assert "Ben away" in pair.sees(ana)
    pair.poll(ben)
    assert "Ben away" not in pair.sees(ana)


def test_a_refresh_does_not_flicker_but_a_closed_tab_soon_shows(pair):
    ana, ben = pair.people
    presence.let_go(pair.code, ben.browser)
    pair.wait(3, here=[ana])
    assert "Ben away" not in pair.sees(ana)
    pair.wait(6, here=[ana])
    assert "Ben away" in pair.sees(ana)


def test_being_seen_is_written_at_most_every_15_seconds(pair):
    written = set()
    for _ in range(20):
        pair.wait(2, here=[pair.host])
        written.add(Presence.objects.get(browser=pair.host.browser).seen_at)
    assert len(written) == 3


def test_hosting_is_lent_after_45_seconds_and_returns_with_the_host(pair):
    ana, ben = pair.people
    pair.wait(40, here=[ben])
    assert pair.refusal(ben, "set_up", target=30)
    pair.wait(5, here=[ben])
    pair.do(ben, "set_up", target=30)
    assert pair.refusal(ben, "remove", seat=pair.seat(ana).number) == "The host cannot be removed."
    pair.do(ana, "set_up", target=50)
    assert pair.refusal(ben, "set_up", target=30)


def test_an_absent_host_who_never_got_ready_does_not_hold_up_the_game(pair):
    ana, ben = pair.people
    pair.do(ben, "ready")
    pair.wait(45, here=[ben])
    assert "Beginner would stand in for Ana" in pair.sees(ben)
    pair.do(ben, "start")
    assert pair.game.mover.stand_in
    pair.do(ana, "take_back")
    assert not pair.game.mover.stand_in


def test_watchers_are_limited_but_can_still_take_a_seat(pair, settings):
    settings.PIG_MAX_WATCHERS = 2
    watchers = [Visitor() for _ in range(3)]
    assert [pair.poll(each).status_code for each in watchers] == [200, 200, 429]
    assert "2 people are watching" in pair.sees(pair.host)
    pair.do(watchers[2], "join", name="Cy")
    assert pair.poll(watchers[2]).status_code == 200


def test_watchers_who_have_gone_make_room(pair, settings):
    settings.PIG_MAX_WATCHERS = 1
    for _ in range(5):
        pair.wait(30, here=[])
        assert pair.poll(Visitor()).status_code == 200
    assert Presence.objects.count() == 4  # two players, a watcher, and the last who has gone
