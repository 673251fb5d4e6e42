"""The home page, a review and a dice check all lead back to a room."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.visitor import Visitor


def links(person, selector=".resume-list a"):
    return [each["href"] for each in person.open("/").page.select(selector)]


def room_with(gather, guest, played):
    """Its host starts."""
    party = gather("Ana", pace="slow")
    party.do(guest, "join", name="Ben")
    party.people.append(guest)
    return party.start(played=played)


def test_games_that_wait_for_you_come_first_with_names_score_and_age(gather, stranger, clock):
    older = room_with(gather, stranger, "46h")
    clock.skip(days=2)
    newer = room_with(gather, stranger, "4h")
    clock.skip(hours=3)
    theirs = room_with(gather, stranger, "")
    assert links(stranger) == [newer.url, older.url, theirs.url]
    marked = stranger.page.select("a[data-your-turn=true]")
    assert [each.text for each in marked] == [
        "Your turn 3 hours ago Ana 4 · Ben 0",
        "Your turn 2 days ago Ana 10 · Ben 0",
    ]
    assert not any(each.find_parent("details") for each in marked)
    assert stranger.page.title.text == "(2) Your turn · Pig"
    assert links(older.host, "[data-your-turn]") == []
    assert older.host.page.title.text == "Play the dice game · Pig"


def test_it_is_your_turn_when_only_a_computer_is_before_you(gather, stranger):
    party = gather("Ana", pace="slow")
    party.do(party.host, "add_computer")
    party.people.append(party.join("Ben"))
    ana, ben = party.start(played="4h").people
    assert links(ben, "[data-your-turn]") == [party.url]
    assert links(ana, "[data-your-turn]") == []


def test_a_slow_lobby_calls_whoever_it_waits_for(gather, stranger):
    party = room_with(gather, stranger, "").finish()
    party.do(party.host, "rematch")
    assert links(stranger, ".resume-list .primary") == [party.url]
    assert "Are you ready to play?" in stranger.text
    assert stranger.page.title.text == "(1) Your turn · Pig"
    assert party.host.open("/").page.title.text == "Play the dice game · Pig"
    party.do(stranger, "ready")
    for person in party.people:
        assert links(person, "[data-your-turn]") == []
        assert "All ready: start the game" in person.text
        assert person.page.title.text == "(1) Your turn · Pig"


def test_after_a_forfeit_the_home_page_says_who_won(pair):
    ana, ben = pair.start().people
    pair.do(ben, "leave")
    assert "You win by forfeit" in ana.open("/").text


def test_more_rooms_cost_the_home_page_no_more_queries_and_none_is_dropped(gather, stranger):
    def queries():
        with CaptureQueriesContext(connection) as made:
            stranger.open("/")
        return [each["sql"] for each in made]

    oldest = room_with(gather, stranger, "4h")
    few = queries()
    for _ in range(7):
        room_with(gather, stranger, "").finish()
    assert len(queries()) == len(few)
    assert (links(stranger)[0], len(links(stranger))) == (oldest.url, 8)
    if connection.vendor == "sqlite":
        plans = [connection.cursor().execute(f"EXPLAIN QUERY PLAN {q}").fetchall() for q in few]
        assert [step for plan in plans for *_, step in plan if step.startswith("SCAN")] == []


def test_a_finished_room_is_listed_for_its_players_and_a_host_who_stood(gather):
    party = gather("Ms Lee", "Ana", "Ben", stands="on").start().finish()
    party.clock.skip(days=29)
    for person in party.people:
        assert links(person) == [party.url]
        assert "Ana 102 · Ben 0" in person.text
        assert [each.text for each in person.page.select("main .primary")] == ["Play computer"]


def test_a_finished_room_is_listed_for_one_who_left_and_not_one_who_was_removed(trio):
    ana, ben, cy = trio.start().finish().people
    trio.do(ben, "leave")
    trio.do(ana, "remove", seat=2)
    assert links(ana) == links(ben) == [trio.url]
    assert links(cy) == []


def test_a_finished_class_is_listed_for_its_host_and_its_pupils(stranger, clock):
    url = stranger.open("/group/").press("Create group game").url
    pupil = Visitor().open(url).press("Join game", name="Ana")
    Visitor().open(url).press("Join game", name="Ben")
    stranger.refresh().press("Start game")
    assert links(pupil, ".resume-list .primary") == [url]
    stranger.open(url).press("Roll")
    clock.skip(seconds=10)
    stranger.refresh().press("Continue")
    stranger.press("Yes, end")
    for person in stranger, pupil:
        assert links(person) == [url]
        assert "Your last game" in person.text


@pytest.mark.parametrize("who", ["host", "player who left", "watcher"])
def test_a_review_and_a_dice_check_lead_back(gather, who):
    party = gather("Ms Lee", "Ana", "Ben", stands="on").start().finish()
    person = {"host": party.host, "player who left": party.people[2], "watcher": Visitor()}[who]
    review = person.open(party.url).page.select_one("#review")["href"]
    dice = f"/play/{party.game.id}/dice/"
    party.do(party.people[2], "leave")
    party.do(party.host, "rematch")
    party.people.append(party.join("Cy"))
    party.start()
    for page in review, dice:
        back = person.open(page).page.find("a", string="Back to the room")["href"]
        assert (person.open(back).status, person.url) == (200, party.url)


def test_a_page_that_is_only_fetched_is_no_news_to_the_room(pair, stranger):
    before = pair.start().finish().room
    stranger.open(pair.url)
    assert (pair.room.revision, pair.room.changed_at) == (before.revision, before.changed_at)
    assert pair.room.watchers(pair.clock.now()) == set()
