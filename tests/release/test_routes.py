"""Every released address, form field and `do` action still has its effect."""

import re

import pytest

from tests.release.browser import Browser, play
from tests.release.stored import FIRST
from tests.support.waiting import wait_until

SURFACE, SCENES = FIRST.pinned("surface"), FIRST.pinned("scenes")
GAME, ROOM = SCENES["finished"]["computer"]["path"], SCENES["news"]["left"]["path"]
# These are tried in test_format_1.py and below, since they need a seat or a live link.
SEAT_ROUTES = {"/r/<code>/seat/", "/r/<code>/seat/<slug:token>/"}
# An address with {} where a field goes, and a value for each that must change the page.
QUERIES = {
    "GET /play/<game>/": (GAME + "?{}", {"focus": "off"}),
    "GET /r/<code>/": (SCENES["reviews"]["stand_in"]["seen_at"] + "?{}", {"focus": "off"}),
    "GET /review/": (
        "/review/?game=66h+21+5&{}",
        {"game": "55h", "name": "Ana", "players": 3, "stand_in": "0,1,2", "target": 30},
    ),
    "GET /rooms/": ("/rooms/?{}", {"code": ROOM.split("/")[2].lower()}),
    "GET /rules/": ("/rules/?{}", {"then": "bust"}),
    "GET /rules/score-sheet/": ("/rules/score-sheet/?{}", {"players": 3}),
    "GET /strategy/": (
        "/strategy/?you=1&{}",
        {"hold_at": 25, "opponent": 20, "target": 30, "turn": 9, "you": 12},
    ),
}


@pytest.mark.parametrize("route", sorted(set(SURFACE["routes"]) - SEAT_ROUTES))
def test_a_route_answers(on_sqlite, route):
    path = f"{ROOM})." if route.startswith("/^r/") else route
    path = path.replace("/play/<slug:game_id>/", GAME).replace("/r/<code>/", ROOM)

    assert on_sqlite.visit().http.get(path).status_code == 200


@pytest.mark.parametrize("route", [each for each in SURFACE["fields"] if each.startswith("GET")])
def test_each_field_of_an_address_changes_the_page(on_sqlite, route):
    address, values = QUERIES[route]
    reader = on_sqlite.visit()
    plain = reader.open(address.format("")).text
    assert reader.open(address.format("unknown=1")).text == plain

    for field in SURFACE["fields"][route]:
        assert reader.open(address.format(f"{field}={values[field]}")).text != plain, field


@pytest.mark.parametrize("path", SCENES["advice"])
def test_advice_is_the_same(on_sqlite, path):
    page = on_sqlite.visit().open(path).page

    for name, value in SCENES["advice"][path].items():
        assert page.select_one(f"[{name}]")[name] == value


class Sender(Browser):
    """Posts as the release's forms did, and notes in `sent` what it has tried."""

    def __init__(self, url, sent, cookies=None):
        super().__init__(url, cookies)
        self.sent = sent

    def post(self, path, **fields):
        self.sent.update(fields, [f"do={fields.get('do')}"])
        return super().post(path, **fields)

    def do(self, action, **fields):
        """Whatever is done raises the revision. A press that was dropped as stale does not."""
        before = self.open(self.path).revision
        assert self.post(self.path, do=action, **fields).revision > before, action
        return self

    def do_now(self, action):
        game, at = self.open(self.path).page.select_one("#board")["data-move"].split(":")
        return self.do(action, game=game, at=at)

    def seat_called(self, name):
        """The number by which the release's forms name a seat."""
        (seat,) = (
            row["id"]
            for row in FIRST.rows_of("rooms_seat")
            if row["room_id"] in self.path and row["name"] == name
        )
        return seat

    @property
    def revision(self):
        return int(self.page.select_one("#stage")["data-revision"])


@pytest.fixture
def sent():
    return set()


@pytest.fixture
def sender(on_sqlite, sent):
    return lambda cookies=None: Sender(on_sqlite.url, sent, cookies)


def released(*routes):
    fields = {field for route in routes for field in SURFACE["fields"][route]}
    return fields | {f"do={do}" for route in routes for do in SURFACE["actions"].get(route, [])}


def test_the_form_that_starts_a_computer_game(on_sqlite, sender, sent):
    player = sender().post("/play/", opponent="steady", starter=1, target=30)

    assert "Steady" in player.names
    assert player.board["to_move"] == "1"
    assert on_sqlite.target_at(player) == 30
    assert released("POST /play/") <= sent


def test_the_forms_of_a_computer_game(sender, sent):
    scene = SCENES["own"]["computer"]
    player = sender(scene["seats"]["0"]).open(scene["path"])

    player.do_now("hint").do("show_chances").do("hide_chances").do_now("hold").do_now("continue")
    play(player.path, {"0": player}, lambda board: board["to_move"] == "0")
    player.do_now("roll")
    play(player.path, {"0": player})

    assert player.post(player.path, do="rematch").board["game"] == ""
    assert released("POST /play/<game>/") <= sent


def test_the_form_of_a_shared_device(on_sqlite, sender, sent):
    names = {"name_1": "Ana", "name_2": "Ben", "name_3": "Cy", "name_4": "Di"}

    device = sender().post("/play/together/", target=30, **names)

    assert set(names.values()) <= set(device.names)
    assert on_sqlite.target_at(device) == 30
    assert released("POST /play/together/") <= sent


def test_the_form_that_makes_a_room(sender, sent):
    host = sender().post("/rooms/", name="Ms Ito", stands="on")
    host.do("add_computer", opponent="beginner").do("add_computer", opponent="steady")

    assert "Ms Ito" in sender().open(host.path).names
    assert len(host.do("start").board["banked"]) == 2
    assert released("POST /rooms/") <= sent


def test_the_forms_in_a_room(on_sqlite, sender, sent):
    scene = SCENES["rooms"]["idle"]
    host, idler = (sender(each) for each in scene["seats"].values())
    wait_until(lambda: host.open(scene["path"]).button("Let Beginner stand in"), "Ben to be idle")
    host.do_now("stand_in").do_now("continue")
    idler.open(scene["path"]).do("take_back")
    host.do("react", reaction="oink")
    assert play(host.path, {"0": host, "1": idler}) == scene["ending"]
    assert host.do("rematch").board is None

    ben = host.seat_called("Ben")
    link = re.search(
        r"/r/\w+/seat/[\w-]{20,}/", str(idler.post(f"{host.path}seat/", seat=ben).page)
    )
    assert sender().post(link[0]).button("Ready to play")
    assert not idler.open(host.path).button("Ready to play")
    assert idler.do("reclaim").button("Ready to play")
    assert "Ben" in host.do("remove", seat=ben).names
    host.do("allow_back", seat=ben)
    assert "Bea" in idler.do("join", name="Bea").names
    assert "Bo" in idler.do("rename", name="Bo").names
    assert idler.do("ready").do("unready").button("Ready to play")
    assert len(host.do("stand").page.select("[data-seat]")) == 1
    host.do("join").do("add_computer", opponent="steady").do("ready")
    assert idler.do("leave").button("Join room")
    host.do("set_options").do("set_options", idle_stand_ins="on", reactions="on")
    for option in ("idle_stand_ins", "reactions"):
        assert host.page.select_one(f"input[name={option}][checked]")

    host.do("set_up", target=50, starter=host.seat_called("Ana")).do("start")

    assert host.board["to_move"] == "0"
    assert "Steady" in host.names
    assert on_sqlite.target_at(host) == 50
    assert released("POST /r/<code>/", "POST /r/<code>/seat/") <= sent


def test_forgetting_a_browser(sender):
    player = sender().post("/play/")
    game = player.path

    player.post("/forget/")

    assert player.http.get(game).status_code == 404
