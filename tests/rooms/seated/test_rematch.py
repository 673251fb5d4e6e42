from tests.support.visitor import Visitor


def test_one_players_rematch_leaves_the_others_their_ending(trio, stranger):
    ana, ben, cy = trio.start().finish().people
    assert ben.open(trio.url).press("Rematch").board is None
    for person in ana, cy, stranger:
        assert person.open(trio.url).board["data-winner"] == "0"
        lanes = person.page.select("[data-seat]")
        assert [each.bdi.text for each in lanes if "rematch" in each.text] == ["Ben"]
    cy.press("Ready to play")
    ana.press("Ready to play")
    assert stranger.refresh().board is None
    assert ana.press("Start game").board["data-to-move"] == "1"


def test_a_player_who_has_gone_does_not_keep_watchers_at_the_ending(pair, stranger):
    pair.start().finish().do(pair.host, "rematch")
    pair.wait(30, here=[pair.host])
    assert stranger.open(pair.url).board is None
    assert pair.people[1].open(pair.url).board


def test_a_host_who_does_not_play_reaches_start_game(gather):
    party = gather("Ms Lee", "Ana", "Ben", stands="on").start().finish()
    host, ana, ben = party.people
    party.do(ana, "rematch")
    assert host.refresh().board
    party.do(ben, "ready")
    assert host.refresh().can_press("Start game")


def test_a_win_is_kept_by_a_host_who_sits_a_game_out(trio):
    ana = trio.start().finish().host
    for do in "rematch", "stand":
        trio.do(ana, do)
    trio.start().finish()
    assert [trio.room.wins_of(seat) for seat in trio.room.current] == [1, 1, 0]


def test_each_of_a_rooms_games_leads_its_players_back_and_nobody_else(pair):
    first = pair.start().finish().game.id
    pair.do(pair.host, "rematch")
    second = pair.start().game.id
    for game in first, second:
        assert pair.people[1].open(f"/r/of/{game}/").url == pair.url
        outsider = Visitor().open(f"/r/of/{game}/")
        assert outsider.status == 404
        assert pair.code not in str(outsider.page)


def test_computers_that_come_and_go_between_games_do_not_pile_up(pair):
    pair.start().finish().do(pair.host, "rematch")
    pair.do(pair.host, "add_computer")
    pair.do(pair.host, "remove", seat=pair.room.members[-1].number)
    assert len(pair.room.members) == 2
