"""Race the class."""

import threading

import pytest

from piggame.project.operations.pruning import prune
from piggame.web import slow_work
from rooms.group import contest_result
from rooms.models import Finisher
from tests.rooms.racing import at_once, posting

AT_8, AT_15, AT_25 = {"hold_at": 8}, {"hold_at": 15}, {"hold_at": 25}
STEADY = {"hold_at": 21, "chase": 8, "race_from": 71}
# Known chances in a game to 100, when a coin decides who starts.
AT_15_BEATS_8, AT_25_BEATS_8, AT_25_BEATS_15 = 0.761716, 0.7628, 0.563475


@pytest.fixture
def raced(three):
    return three.enter(AT_8, AT_15, AT_25).race()


@pytest.fixture
def sweeps(monkeypatch):
    """The thread of each sweep."""
    threads, contest = [], contest_result.contest

    def noting(designs):
        threads.append(threading.current_thread().name)
        return contest(designs)

    monkeypatch.setattr(contest_result, "contest", noting)
    return threads


def mean_chance(pupil):
    return float(pupil.refresh().page.select_one("[data-mean-chance]")["data-mean-chance"])


def leaders(host):
    return [each.text for each in host.page.select(".ranking bdi")]


def test_a_contest_by_plain_forms_gives_each_pupil_their_exact_result(three):
    ana, ben, cy = three.pupils
    assert not three.host.press("Start contest").can_press("Run contest")
    for pupil, parts in zip(three.pupils, [AT_8, AT_15, AT_25], strict=True):
        pupil.refresh().press("Enter strategy", **parts)
    assert "You have entered: Hold at 25." in cy.text
    assert "Entries: 3 of 3" in three.host.refresh().text
    assert leaders(three.host.press("Run contest")) == ["Cy", "Ben"]
    assert [mean_chance(each) for each in three.pupils] == pytest.approx(
        [
            1 - (AT_15_BEATS_8 + AT_25_BEATS_8) / 2,
            (AT_15_BEATS_8 + 1 - AT_25_BEATS_15) / 2,
            (AT_25_BEATS_8 + AT_25_BEATS_15) / 2,
        ],
        abs=1e-6,
    )
    assert "You would beat 2 players" in cy.text
    assert [each.text for each in cy.page.select("#beaten li")] == ["Ana", "Ben"]
    assert "2 of 3" in ben.text
    assert "It beat nobody" in ana.text


def test_the_projector_has_the_leaders_strategies_the_computers_and_the_final(raced):
    page = raced.host.page
    assert [each.text for each in page.select(".strategy")] == ["Hold at 25.", "Hold at 15."]
    assert "Beginner would take place 2" in raced.host.text
    assert "Perfect would take place 1" in raced.host.text
    rows = [" ".join(each.text.split()) for each in page.select(".tallies li")]
    assert [row.partition(" games")[0] for row in rows[:3]] == ["10", "100", "1,000"]
    assert rows[3] == "Exact chance 56.3%"
    assert page.select(".tallies") == raced.host.refresh().page.select(".tallies")


@pytest.mark.parametrize("designs", [(AT_8, AT_15), (AT_8, AT_15, AT_8)])
def test_the_projector_never_shows_who_was_last(three, designs):
    host = three.enter(*designs).race().host
    for page in "", "contest/", "games/":
        assert not {"Ana", "Cy"} & set(host.open(three.url + page).text.split())
        assert "Hold at 8" not in host.text


def test_manage_lists_the_leaders_and_those_removed_and_says_where_the_rest_are(raced):
    assert [each.text for each in raced.host.page.select("#manage bdi")] == ["Ben", "Cy"]
    assert "Press Play again to see everyone" in raced.host.text
    raced.manage("remove", 0)
    assert raced.host.refresh().can_press("Allow back")


def test_the_final_says_whose_wins_it_shows_and_why_first_place_can_lose_it(raced):
    assert "the games that Cy won" in raced.host.text
    assert "can lose this match" not in raced.host.text
    raced.enter(AT_8, {"hold_at": 21, "chase": 6}, {"hold_at": 24, "chase": 6}).race()
    assert leaders(raced.host.refresh()) == ["Ben", "Cy"]
    assert "Exact chance 49.7%" in raced.host.text
    assert "can lose this match" in raced.host.text


def test_a_phone_covers_its_result_only_while_the_leaders_are_revealed(raced, clock):
    assert raced.pupils[0].refresh().page.find(id="drum-roll")
    clock.skip(seconds=4)
    assert not raced.pupils[0].refresh().page.find(id="drum-roll")


def test_racing_again_shows_who_has_entered_anew_and_each_pupil_their_last_result(raced):
    ana, ben, _ = raced.pupils
    assert "New entries: 0 of 3" in raced.host.press("Start contest").text
    assert "Last time: place 2 of 3, with a chance of 59.91%." in ben.refresh().text
    assert "You have entered" not in ben.text
    assert "You have entered: Hold at 15." in ben.press("Enter strategy").text
    assert "New entries: 1 of 3" in raced.host.refresh().text
    assert [each.text for each in raced.host.page.select(".roster .entered bdi")] == ["Ben"]
    raced.host.press("Run contest")
    assert "3 of 3" in ana.refresh().text


def test_what_is_typed_goes_to_the_designer_and_comes_back_improved(three):
    ana = three.enter(AT_8).pupils[0].press("Test it against", hold_at="17")
    assert ana.page.select_one(".strategy-words").text == "Hold at 17."
    assert ana.page.find("a", string="Back to the class")["href"] == three.url
    assert "You have entered: Hold at 22." in ana.press("Enter it in the class", hold_at=22).text
    assert ana.url == three.url


def test_a_designer_with_a_garbled_class_code_leads_to_no_class(stranger):
    stranger.open("/strategy/design/?class_code=a/b")
    assert (stranger.status, stranger.button("Enter it")) == (200, None)


def test_equal_strategies_tie_and_the_final_is_between_different_ones(classroom):
    room = classroom(*"ABCD").enter(AT_25, AT_25, AT_15, AT_8).race()
    assert [each.text for each in room.host.page.select(".place")] == ["1", "1", "3"]
    assert mean_chance(room.pupils[0]) == mean_chance(room.pupils[1])
    assert [each.text for each in room.host.page.select(".finalists bdi")] == ["A", "C"]


def test_when_all_tie_all_lead_and_those_who_do_not_fit_are_counted(classroom):
    room = classroom(*"ABCDEFG").enter(*[AT_8] * 7).race()
    assert leaders(room.host) == list("ABCDE")
    assert "and 2 more with 50.00%" in room.host.text
    assert "a tie with everyone" in room.pupils[6].text


def test_a_mistyped_entry_is_named_and_handed_back(three):
    ana = three.enter().pupils[0].press("Enter strategy", hold_at=" 18 ", rolls="lots")
    assert ana.status == 400
    assert "number of rolls must be a whole number" in ana.text
    assert [ana.page.find(id=f"id_{n}")["value"] for n in ("hold_at", "rolls")] == [" 18 ", "lots"]
    assert three.state.entries == {}


def test_it_takes_two_entries_and_a_late_one_is_told(three):
    cy = three.enter(AT_8).pupils[2].refresh()
    assert "At least two players must enter" in three.host.press("Run contest").text
    three.do(three.pupils[1], "enter", **AT_15)
    three.race()
    assert "not taking entries now" in cy.press("Enter strategy", **AT_25).text
    assert "You had no strategy" in cy.text


def test_it_is_held_only_between_games_and_can_be_called_off(three):
    assert not three.start("4").roll().host.button("Start contest")
    assert three.host.post(three.url, htmx=True, do="start_contest").status_code == 412
    three.end().host.press("Start contest")
    assert three.host.post(three.url, htmx=True, do="start").status_code == 412
    assert three.host.press("Call off the contest").can_press("Start game")


def test_it_is_run_again_with_better_entries_and_both_are_kept_beside_the_games(raced):
    ana = raced.pupils[0]
    raced.host.press("Start contest")
    assert ana.refresh().page.find(id="id_hold_at")["value"] == "8"
    ana.press("Enter strategy", **STEADY)
    assert leaders(raced.host.refresh().press("Run contest")) == ["Ana", "Cy"]
    raced.host.press("Play again")
    raced.start("4").roll().end().enter().race()

    assert raced.sheet("results.csv") == raced.sheet("results.csv?game=1")
    assert raced.sheet("all-results.csv")[0] == ["Name", "Total", "Game 1"]
    listed = raced.host.follow("The class’s games").page.select(".games h2")
    assert [each.text for each in listed] == ["Contest 3", "Game 1", "Contest 2", "Contest 1"]
    assert leaders(raced.host.open(raced.url + "contest/?contest=1")) == ["Cy", "Ben"]
    assert "3 of 3" in ana.open(raced.url + "contest/?contest=1").text
    assert ana.open(raced.url + "contest/?contest=4").status == 404


def test_the_spreadsheet_is_the_hosts_and_has_everyone(raced):
    heading, best, _, last = raced.sheet("contest.csv")
    assert heading[:2] == ["Place", "Name"]
    assert float(best.pop(2)) == pytest.approx((AT_25_BEATS_8 + AT_25_BEATS_15) / 2, abs=2e-6)
    assert best == ["1", "Cy", "2", "Hold at 25."]
    assert last[:2] == ["3", "Ana"]
    assert raced.pupils[0].client.get(raced.url + "contest.csv").status_code == 403


def test_leaving_changes_nothing_and_forget_swap_name_and_pruning_reach_it(raced, clock, settings):
    ana, _, cy = raced.pupils
    before = raced.sheet("contest.csv")
    raced.do(cy, "leave")
    assert raced.sheet("contest.csv") == before
    assert "came first" in cy.open(raced.url + "contest/").text

    cy.post("/forget/")
    raced.manage("swap_name", 1)
    after = raced.sheet("contest.csv")
    assert [row[2:] for row in after] == [row[2:] for row in before]
    assert {"Ben", "Cy"}.isdisjoint([*(row[1] for row in after), *leaders(raced.host.refresh())])
    assert "3 of 3" in ana.refresh().text

    clock.skip(days=settings.PIG_KEEP_DAYS + 1)
    prune()
    assert not Finisher.objects.exists()


def test_nothing_is_worked_out_for_anyone_but_the_host_of_a_closed_contest(three, stranger, sweeps):
    three.enter(AT_8, AT_15)
    for visitor in three.pupils[0], stranger:
        assert visitor.post(three.url, do="run_contest").status_code == 403
    three.host.post(three.url + "judge/")
    three.do(three.host, "run_contest")
    for visitor in three.pupils[0], stranger:
        assert visitor.post(three.url + "judge/").status_code == 403
    assert "Everyone is playing everyone" in three.host.refresh().text
    assert sweeps == []


@pytest.mark.django_db(transaction=True)
def test_two_requests_make_one_sweep_away_from_the_writer(three, sweeps):
    three.enter(AT_8, AT_15).do(three.host, "run_contest")
    answers = at_once(*(posting(three.host, three.url + "judge/") for _ in range(2)))
    assert [each.status_code for each in answers] == [204, 204]
    assert sweeps == [slow_work.run(_thread_name)]
    assert three.state.finished.number == 1


def _thread_name():
    return threading.current_thread().name


def test_a_busy_server_loses_no_entry_and_continue_asks_again(three, monkeypatch):
    three.enter(AT_8, AT_15)
    with monkeypatch.context() as patch:
        patch.setattr(slow_work, "QUEUE", slow_work.Queue(slow_work.start_process, places=0))
        assert three.host.press("Run contest").status == 503
    assert leaders(three.host.open(three.url).press("Continue")) == ["Ben"]


def test_one_who_leaves_during_the_sweep_is_not_in_its_result(three, monkeypatch):
    three.enter(AT_8, AT_15, AT_25)

    def leaving_meanwhile(work, *args):
        if three.state.numbered(2):
            three.do(three.pupils[2], "leave")
        return work(*args)

    monkeypatch.setattr(slow_work, "run", leaving_meanwhile)
    assert leaders(three.host.press("Run contest").press("Continue")) == ["Ben"]


def test_it_opens_again_if_too_few_entries_are_left(three):
    three.enter(AT_8, AT_15).do(three.host, "run_contest")
    three.manage("remove", 0)
    assert "Entries: 1 of 2" in three.host.refresh().press("Continue").text
