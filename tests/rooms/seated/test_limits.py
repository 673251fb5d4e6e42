from tests.support.visitor import Visitor


def test_presses_are_limited_for_each_player(pair, settings):
    settings.PIG_MAX_ACTIONS = 3
    answers = [pair.ask(pair.host, "ready") for _ in range(4)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 429]
    assert "Wait a minute" in answers[-1].text
    pair.do(pair.people[1], "ready")


def test_new_games_and_rooms_are_limited_for_each_address(db, settings):
    settings.PIG_MAX_NEW_GAMES = 2
    addresses = ["/play/", "/rooms/", "/play/together/", "/rooms/", "/play/"]
    assert [Visitor().post(each).status_code for each in addresses] == [302, 302, 429, 429, 429]
    assert Visitor(address="192.0.2.1").post("/play/").status_code == 302


def test_past_the_limit_of_wrong_codes_only_those_inside_get_in(pair, stranger, settings):
    settings.PIG_MAX_WRONG_CODES = 2
    assert [stranger.open("/r/AAAAAAAAA/").status for _ in range(3)] == [404, 404, 429]
    assert stranger.open(pair.url).status == 429
    assert pair.host.refresh().status == 200
    assert Visitor(address="192.0.2.1").open(pair.url).status == 200


def test_a_class_of_35_behind_one_address_meets_no_limit(gather):
    party = gather("Ms Lee", stands="on")
    for pupil in (Visitor() for _ in range(35)):
        statuses = [pupil.client.get("/r/AAAAAAAAA/").status_code for _ in range(3)]
        # The shortest games, one after another, for the limit's five minutes.
        statuses += [pupil.post("/play/").status_code for _ in range(20)]
        assert 429 not in statuses
        assert party.poll(pupil).status_code == 200
