"""What the first release stored opens whole, and plays on to the ending that it gave."""

import re

import pytest

from tests.release.browser import play
from tests.release.stored import FIRST

SCENES = FIRST.pinned("scenes")
# The sentence may be reworded, but must still say what happened.
GIST = {
    "left": "left",
    "left_a_game": "left",
    "host_left": "host",
    "removed": "remov",
    "link_made": "link",
    "moved": "moved|device",
    "reclaimed": "back",
}


def assert_as_it_was_left(seats, scene):
    for browser in seats.values():
        assert browser.open(scene["path"]).board == scene["board"]
        assert set(scene["names"]) <= set(browser.names)


@pytest.mark.parametrize("name", SCENES["running"])
def test_a_running_game_plays_on_with_the_same_dice(site, name):
    scene = SCENES["running"][name]
    seats = site.seats(scene)
    assert_as_it_was_left(seats, scene)
    assert seats["0"].open("/").link(scene["path"])

    assert play(scene["path"], seats) == scene["ending"]
    assert seats["0"].open(scene["path"]).open(seats["0"].link("/review/?")).names


def test_a_hint_still_counts_as_help(site):
    game = SCENES["running"]["hint"]["path"].split("/")[2]

    assert site.sql(f"SELECT assisted FROM piggame_game WHERE id = '{game}'") == [(True,)]


@pytest.mark.parametrize("name", ["computer", "shared_device"])
def test_a_finished_game_shows_its_dice_and_has_a_rematch(site, name):
    scene = SCENES["finished"][name]
    player = site.visit(scene["seats"]["0"])
    assert_as_it_was_left({"0": player}, scene)
    (secret,) = (
        row["secret"] for row in FIRST.rows_of("piggame_game") if row["id"] in scene["path"]
    )
    assert secret in player.open(f"{scene['path']}dice/").text

    player.open(scene["path"]).press("Rematch")

    assert player.board["banked"] == dict.fromkeys(scene["board"]["banked"], 0)
    assert player.board["to_move"] == "1"
    assert set(scene["names"]) <= set(player.names)


def test_a_finished_room_keeps_its_tally_through_a_rematch(site):
    scene = SCENES["finished"]["room"]
    seats = site.seats(scene)
    host, guest = seats.values()
    assert_as_it_was_left(seats, scene)
    assert re.search(r"(?i)\b2 wins|wins\W+2\b", host.text)

    host.press("Rematch")
    guest.open(scene["path"]).press("Ready to play")
    host.open(scene["path"]).press("Start game")
    play(scene["path"], seats, never_holds="1")

    assert re.search(r"(?i)\b3 wins|wins\W+3\b", host.open(scene["path"]).text)


def test_a_lobby_keeps_its_seats_and_who_was_ready(site):
    scene = SCENES["rooms"]["lobby"]
    seats = site.seats(scene)
    assert_as_it_was_left(seats, scene)

    seats["0"].press("Ready to play").press("Start game")

    assert site.target_at(seats["0"]) == 30
    assert len(seats["0"].board["banked"]) == 3
    assert seats["0"].press("Roll").board["game"]


def test_a_seat_link_moves_its_seat_once(site):
    scene = SCENES["rooms"]["seat_link"]
    seats = site.seats(scene)
    assert_as_it_was_left(seats, scene)
    seats["1"] = site.visit().open(scene["link"])
    assert scene["names"][1] in seats["1"].names

    seats["1"].post(scene["link"])

    assert site.visit().http.get(scene["link"]).is_client_error
    assert play(scene["path"], seats) == scene["ending"]


@pytest.mark.parametrize("kind", SCENES["news"])
def test_news_is_told_with_its_names_as_text(site, kind):
    names, onlooker = SCENES["news"][kind]["names"], site.news[kind]

    sentences = [
        " ".join(name.parent.find_all(string=True, recursive=False))
        for name in onlooker.page.select("main bdi")
        if [each.text for each in name.parent.select("bdi")][: len(names)] == names
    ]

    assert any(re.search(GIST[kind], each) for each in sentences), onlooker.text


@pytest.mark.parametrize("name", SCENES["records"])
def test_a_record_opens_for_its_browser(site, name):
    scene = SCENES["records"][name]

    own = site.visit(scene["cookies"]).open("/record/").text

    assert own != site.visit().open("/record/").text
    assert [each for each in scene["opponents"] if each.lower() not in own.lower()] == []


def test_every_result_is_kept_whole(site):
    columns = ("id", "browser", "opponent", "won", "assisted", "cost", "choices")
    released = {tuple(row[each] for each in columns) for row in FIRST.rows_of("piggame_result")}

    assert released <= set(site.sql(f"SELECT {', '.join(columns)} FROM piggame_result"))


@pytest.mark.parametrize("name", SCENES["reviews"])
def test_a_review_link_shows_the_same_game(on_sqlite, name):
    scene = SCENES["reviews"][name]

    reader = on_sqlite.visit().open(scene["path"])

    assert set(filter(None, scene["names"])) <= set(reader.names)
    sides = reader.page.select("[data-luck]")
    if scene["luck"]:  # the release gave luck for two players only
        for figure in ("luck", "cost"):
            shown = [float(each[f"data-{figure}"]) for each in sides]
            assert shown == pytest.approx(scene[figure], abs=1e-5)
    for side, banked in zip(sides or [reader.page.main] * 3, scene["banked"], strict=True):
        assert str(banked) in re.findall(r"\d+", side.get("data-banked") or side.get_text(" "))
