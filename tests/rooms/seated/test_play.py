import pytest
from channels.layers import get_channel_layer
from django.db import connection
from django.test.utils import CaptureQueriesContext

from piggame.models import Result
from piggame.web.refusals import NotAllowed, Stale
from tests.support.dice import rig


def test_only_the_player_to_move_can_move(pair, stranger):
    pair.start("4")
    assert pair.refusal(pair.people[1], "roll") == "It is not your turn."
    assert pair.refusal(stranger, "roll") == "You have no seat in this room."
    pair.do(pair.host, "roll")
    assert pair.game.notation == "4"


def test_a_stale_move_does_nothing_and_says_so_over_the_current_board(pair):
    old_page = pair.start("45").host.refresh()
    pair.do(pair.host, "roll")
    assert old_page.press("Roll").board["data-game"] == "4"
    assert "did not count" in old_page.page.select_one("#notice").text


def test_a_move_from_the_game_before_does_nothing(pair):
    earlier = pair.start().game.moment
    pair.finish().do(pair.host, "rematch")
    assert pair.start().is_too_late(pair.people[1], "roll", **earlier._asdict())
    assert pair.game.notation == ""


def test_a_move_on_a_room_that_is_known_reads_only_its_revision(pair):
    known = pair.start("4").room
    with CaptureQueriesContext(connection) as queries:
        assert pair.act_on(known, pair.host, "roll").state.game.notation == "4"
    assert sum(query["sql"].startswith("SELECT") for query in queries) == 1


def test_a_change_in_the_room_voids_no_move(pair, stranger):
    known = pair.start("4").room
    pair.poll(stranger)
    pair.do(pair.people[1], "react", reaction="wow")
    moved = pair.act_on(known, pair.host, "roll").state
    assert moved == pair.room
    assert moved.game.notation == "4"


def test_a_seat_that_has_been_given_up_cannot_move_from_an_old_snapshot(trio):
    trio.do(trio.host, "add_computer")
    known = trio.start(played="1 1 1").room
    trio.do(trio.host, "leave")
    assert isinstance(trio.act_on(known, trio.host, "continue").refusal, NotAllowed)


def test_the_server_keeps_the_computers_pace(pair, stranger, settings):
    settings.PIG_COMPUTER_PAUSE_MS = 5000
    pair.do(pair.host, "add_computer")
    pair.start("45", played="1 1").do(pair.host, "continue")
    assert pair.game.notation == "1 1"
    pair.wait(5, here=pair.people)
    assert pair.refusal(stranger, "continue")
    pair.do(pair.people[1], "continue")
    pair.do(pair.host, "continue")
    assert pair.game.notation == "1 1 4"


def test_a_broadcast_that_fails_does_not_fail_the_move(pair, monkeypatch):
    async def fail(*_):
        raise ConnectionError

    pair.start("4")
    monkeypatch.setattr(get_channel_layer(), "group_send", fail, raising=False)
    pair.do(pair.host, "roll")
    assert pair.game.notation == "4"


def test_a_running_friend_game_offers_no_help_and_no_secret(pair):
    page = pair.start(played="4").host.refresh()
    assert "%" not in page.board.text
    assert page.button("Hint") is None
    assert pair.game.secret not in str(page.page)
    assert pair.refusal(pair.host, "hint")
    assert pair.host.post(f"/play/{pair.game.id}/", do="hint", **page.moment).status_code == 404


def test_a_finished_game_goes_into_both_records(pair):
    pair.start().finish()
    assert dict(Result.objects.values_list("browser", "won")) == {
        pair.people[0].browser: True,
        pair.people[1].browser: False,
    }


def test_a_game_at_the_move_limit_ends_unscored_and_offers_a_rematch(pair, settings):
    settings.PIG_MAX_MOVES = 2
    pair.start("4", played="4").do(pair.host, "roll")
    pair.host.refresh().press("Rematch")
    assert [pair.room.wins_of(seat) for seat in pair.room.players] == [0, 0]


@pytest.mark.parametrize("face", ["5", "1"])
def test_a_move_sends_under_6_kb_late_in_a_four_player_game(gather, face):
    party = gather("Wolfgang Maximiliane", "李雷" * 10, "مريم عبد الرحمن", "Bob 🐺" * 4).start()
    rig(party.game.id, face, played="23451 " * 80 + "666654h " * 8 + "2" * 12)
    assert 2000 < len(party.ask(party.host, "roll").content) <= 6000


def test_reactions_are_few_fixed_brief_and_can_be_turned_off(pair, settings):
    settings.PIG_MAX_REACTIONS = 1
    ana, ben = pair.start().people
    assert "no such reaction" in pair.refusal(ben, "react", reaction="hello")
    pair.do(ben, "react", reaction="clap")
    assert (
        ana.refresh().page.select_one('[data-seat="1"] .reaction')["aria-label"] == "Well played!"
    )
    assert "enough reactions" in pair.refusal(ben, "react", reaction="clap")
    pair.wait(5, here=pair.people)
    assert ana.refresh().page.select(".lanes .reaction") == []
    pair.do(ana, "set_options")
    assert "turned reactions off" in pair.refusal(ana, "react", reaction="clap")


def test_the_dice_can_still_be_checked_after_someone_has_pressed_rematch(pair):
    ana, ben = pair.start().people
    game = pair.game
    assert game.secret not in ben.open(f"/play/{game.id}/dice/").text
    pair.finish().do(ana, "rematch")
    link = ana.open(pair.url).page.find("a", string="Check its dice")
    assert ben.open(link["href"]).page.select_one("#secret").text == pair.game.secret


def test_a_table_of_computers_is_not_recorded_as_friends(gather):
    party = gather("Ana")
    for _ in range(2):
        party.do(party.host, "add_computer")
    party.start().finish()
    assert party.host.open("/record/").page.select_one("tbody th").text.startswith("Computers")


def test_a_stale_press_gets_the_room_as_it_stands_from_one_reading(pair):
    known = pair.start("45").room
    pair.do(pair.host, "roll")
    with CaptureQueriesContext(connection) as queries:
        outcome = pair.act_on(known, pair.host, "roll")
    assert sum('FROM "rooms_member"' in query["sql"] for query in queries) == 1
    assert isinstance(outcome.refusal, Stale)
    assert outcome.state == pair.room


def test_nothing_waits_for_a_clock_that_was_set_back(trio, settings):
    settings.PIG_COMPUTER_PAUSE_MS = 5000
    ana, ben, cy = trio.start("4").people
    trio.do(cy, "leave")
    trio.do(ben, "react", reaction="wow")
    trio.wait(-3600, here=[ana, ben])
    assert "left the room" not in trio.sees(ben)
    assert ben.open(trio.url).page.select(".lanes .reaction") == []
    trio.do(ben, "stand_in")
    trio.wait(-3600, here=[ana, ben])
    trio.do(ben, "continue")
    assert trio.game.notation == "x2 4"
