from rooms.services import lookup, seating


def test_carry_on_has_open_lobbies_and_running_games_the_latest_played_first(pair):
    def listed():
        return [room.code for room in lookup.unfinished(pair.host.browser, 6)]

    pair.start("4")
    lobby = seating.create_room(pair.host.browser, "Ana")
    assert listed() == [lobby, pair.code]
    pair.do(pair.host, "roll")
    assert listed() == [pair.code, lobby]
    assert pair.room.played_at == pair.game.moved_at
    pair.finish()
    assert listed() == [lobby]
    pair.do(pair.people[1], "rematch")
    assert listed() == [pair.code, lobby]


def test_a_group_games_code_leads_to_it_from_the_code_box_and_a_rooms_address(stranger):
    url = stranger.open("/group/").press("Create group game").url
    code = url.split("/")[2]
    for address in f"/rooms/?code={code.lower()}", f"/rooms/?code=pig.example{url}", f"/r/{code}/":
        assert stranger.open(address).url == url
