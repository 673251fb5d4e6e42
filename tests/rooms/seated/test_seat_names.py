from piggame.web import browsers
from rooms.models import Member, Room
from tests.support.visitor import Visitor


def offered(person, url):
    return person.open(url).page.select_one("[name=name]")["value"]


def test_a_name_typed_once_is_offered_until_the_browser_is_forgotten(pair, stranger):
    assert offered(pair.host, "/rooms/") == "Ana"
    stranger.open(pair.url).press("Join room", name=" 李雷; Zoë ").press("Yes, leave")
    assert offered(stranger, pair.url) == offered(stranger, "/rooms/") == "李雷; Zoë"
    stranger.client.cookies[browsers.COOKIE] = browsers.cookie_value(Visitor().browser)
    assert offered(stranger, "/rooms/") == ""


def test_a_default_name_is_not_stored_and_stays_when_another_player_leaves(gather):
    party = gather("Ana", "", "")
    party.do(party.people[1], "leave")
    assert "Truffle left the room." in party.sees(party.host)
    lanes = party.start().host.refresh().page.select("[data-seat] bdi")
    assert [each.text for each in lanes] == party.names == ["Ana", "Clover"]
    stored = str([*Room.objects.values(), *Member.objects.values(), party.game.players])
    assert "Truffle" not in stored
    assert "Clover" not in stored


def test_names_and_codes_are_not_for_translating(pair):
    page = pair.host.refresh().page
    assert {each["translate"] for each in page.select("bdi, .room-code, #link")} == {"no"}
