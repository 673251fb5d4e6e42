"""A finished game stays as it ended, and a class keeps them all."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from piggame.display.figures import day
from piggame.project.operations.pruning import prune
from rooms.group.models import Group
from rooms.models import Room
from tests.rooms.group.classroom import Classroom

FIRST = [["Name", "Score", "Round 1"], ["Ben", "9", "9"], ["Ana", "4", "4"], ["Cy", "0", "0"]]


@pytest.fixture
def once(three):
    return three.start("451").roll().hold(0).roll().hold(1).roll().end()


@pytest.fixture
def twice(once):
    """Cy has left, and Dee has come."""
    once.do(once.pupils[2], "leave")
    return once.again().admit("Dee").start("61").roll().hold(0, 3).roll().end()


def podium(room):
    return [each.text for each in room.host.open(room.url).page.select(".podium bdi")]


def test_a_winner_who_leaves_stays_on_the_podium_and_in_the_spreadsheet(once):
    once.pupils[1].refresh().press("Yes, leave")
    assert podium(once) == ["Ben", "Ana"]
    assert "Ben wins!" in once.host.text
    assert once.sheet("results.csv") == FIRST


@pytest.mark.parametrize("change", ["leave", "remove", "forget", "newcomer"])
def test_the_ending_has_the_seats_and_scores_of_the_finished_game(once, change):
    winner = once.pupils[1]
    match change:
        case "leave":
            once.do(winner, "leave")
        case "remove":
            once.manage("remove", 1)
        case "forget":
            winner.post("/forget/")
        case "newcomer":
            once.admit("Dee")
    assert once.scores == [4, 9, 0]
    assert [each["data-seat"] for each in once.host.page.select("[data-seat]")] == ["0", "1", "2"]
    assert once.host.board["data-winner"] == "1"


def test_the_next_game_does_not_erase_the_last(once):
    once.host.press("Play again").press("Start game")
    assert once.sheet("results.csv") == once.sheet("results.csv?game=1") == FIRST


def test_removing_someone_in_the_next_lobby_changes_no_finished_game(once):
    once.again().manage("remove", 1)
    assert once.sheet("results.csv") == FIRST


def test_a_swapped_name_goes_from_finished_games_even_after_remove(once):
    once.manage("remove", 1)
    swap = once.host.refresh().page.select_one("#member-1 [value=swap_name]")
    assert not swap.has_attr("aria-disabled")
    once.manage("swap_name", 1)
    assert "Ben" not in once.host.refresh().text
    assert [row[1:] for row in once.sheet("results.csv")] == [row[1:] for row in FIRST]
    assert once.sheet("results.csv")[1][0] == podium(once)[0]


def test_forget_takes_a_name_from_every_game_and_leaves_the_scores(twice):
    twice.pupils[0].post("/forget/")
    name, *scores = twice.sheet("all-results.csv")[1]
    assert name != "Ana"
    assert scores == ["10", "4", "6"]
    assert twice.sheet("results.csv?game=1")[2] == [name, "4", "4"]


def test_each_game_has_its_own_debrief_dice_check_and_spreadsheet(twice):
    host = twice.host.follow("The class’s games")
    games = {each.h2.text: each.select("a") for each in host.page.select(".games li")}
    assert list(games) == ["Game 2", "Game 1"]
    for number, faces, winner in (1, "451", "Ben"), (2, "61", "Ana"):
        debrief, dice, sheet = (link["href"] for link in games[f"Game {number}"])
        shown = host.open(debrief).page.select(".runs .die")
        assert "".join(each["data-face"] for each in shown) == faces
        assert host.follow("Check the dice").url == dice
        assert host.page.select("tbody code")[1].text == faces
        assert "gives match" in host.text
        download = host.client.get(sheet)
        assert download.text.splitlines()[1].startswith(f'"{winner}"')
        name = f"{timezone.localdate()}-game-{number}.csv"
        assert download.headers["Content-Disposition"].endswith(f'{name}"')


def test_one_spreadsheet_has_a_column_for_each_game(twice):
    assert twice.sheet("all-results.csv") == [
        ["Name", "Total", "Game 1", "Game 2"],
        ["Ana", "10", "4", "6"],
        ["Ben", "9", "9", "0"],
        ["Dee", "6", "", "6"],
        ["Cy", "0", "0", ""],
    ]
    assert twice.pupils[0].client.get(twice.url + "all-results.csv").status_code == 403


def test_two_pupils_who_had_one_name_in_turn_have_a_row_each(once):
    once.do(once.pupils[1], "leave")
    once.again().admit("Ben").start("3").roll().end()
    rows = {row[0]: row[2:] for row in once.sheet("all-results.csv")}
    assert (rows["Ben"], rows["Ben 2"]) == (["9", ""], ["", "3"])


@pytest.mark.parametrize("page", ["debrief/", "dice/", "results.csv"])
def test_a_game_that_there_is_not_is_named(once, page):
    for number, status in ("2", 404), ("0", 404), ("9" * 30, 404), ("one", 400):
        assert "no game with that number" in once.host.open(f"{once.url}{page}?game={number}").text
        assert once.host.status == status


def test_new_class_is_empty_has_the_same_options_and_keeps_the_old_one(classroom):
    room = classroom("", "", rounds=10, names="generated", pace="auto")
    host = room.host.follow("The class’s games").press("New class")
    assert host.url != room.url
    assert "0 players" in host.text
    options = Group.objects.values_list("length", "naming", "pace")
    assert list(options) == [(10, "generated", "auto")] * 2
    assert len(room.names) == 2


def test_the_results_say_on_which_day_they_are_deleted(once, clock, settings):
    last_day = day(timezone.now() + timedelta(days=settings.PIG_KEEP_DAYS))
    clock.skip(days=settings.PIG_KEEP_DAYS - 1)
    for page in "", "games/", "debrief/":
        assert f"deleted on {last_day}," in once.host.open(once.url + page).text
    assert prune() == (0, 0)
    clock.skip(days=1, minutes=1)
    prune()
    assert not Room.objects.exists()


def test_every_page_leads_back_for_all_who_could_see_the_game(once, stranger):
    latecomer, (ana, ben, _) = once.join("Dee"), once.pupils
    once.do(ben, "leave")
    for page in "games/", "debrief/", "dice/", "debrief/?game=1", "dice/?game=1":
        for visitor in once.host, ana, ben, latecomer:
            assert visitor.open(once.url + page).status == 200
            assert visitor.follow("Back to the game").url == once.url
            assert visitor.status == 200
        assert stranger.open(once.url + page).status == 403
    assert re.search("Your place: 1 .* 9 points", ben.follow("The class’s games").text)


def test_a_pupil_who_is_reading_the_debrief_is_called_to_the_next_game(once):
    ana = once.pupils[0].refresh().follow("See what happened")
    assert "The class is playing" not in ana.text
    once.again().start()
    assert ana.refresh().follow("The class is playing").board["data-round"] == "1"
    assert "The class is playing" not in once.host.open(once.url + "debrief/").text


def test_a_name_on_the_podium_can_be_swapped_after_its_pupil_has_left(db, clock):
    room = Classroom(clock, "Rude", "Ben").start("6").roll().hold(0).end()
    room.do(room.pupils[0], "leave")
    form = room.host.open(room.url).page.select_one("#member-0 form")
    fields = {each["name"]: each["value"] for each in form.select("input, button")}
    room.host.post(room.url, **fields)
    assert "Rude" not in room.host.open(room.url).text
