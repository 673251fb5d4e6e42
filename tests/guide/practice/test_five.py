from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from piggame.engine import perfect
from piggame.engine.situation import Situation
from piggame.game import daily
from piggame.models import PracticeDay
from tests.support.visitor import Visitor

pytestmark = pytest.mark.stack


@pytest.fixture
def player(db, clock):
    """Has opened Practice at five to midnight."""
    clock.skip(seconds=(datetime(2027, 3, 1, 23, 55, tzinfo=UTC) - clock.now()).total_seconds())
    return Visitor().open("/practice/")


def seen(visitor):
    puzzle = visitor.page.select_one("#puzzle")
    return Situation(*(int(puzzle[f"data-{name}"]) for name in ("you", "opponent", "turn")))


def verdict(visitor):
    [element] = visitor.page.select("[data-verdict]")
    return element["data-verdict"]


def answer(visitor, *, rightly=True):
    return visitor.press(
        "Hold" if perfect.chances(seen(visitor)).should_hold == rightly else "Roll"
    )


def play(visitor, marks):
    for mark in marks:
        answer(visitor, rightly=mark == "1").press("Next")
    return visitor


def address(visitor):
    return visitor.button("Roll").find_parent("form")["action"]


def test_each_answer_gets_a_verdict_both_chances_and_a_reason_and_the_end_a_score(player):
    for rightly in (True, False, True, True, False):
        chances = perfect.chances(seen(player))
        answer(player, rightly=rightly)
        assert verdict(player) == ("right" if rightly else "wrong")
        shown = [float(each.text.rstrip("%")) / 100 for each in player.page.select(".outcome b")]
        assert shown == pytest.approx(list(chances), abs=0.005)
        better, chosen = (player.page.select_one(each) for each in (".better", ".chosen"))
        assert better.dt.text.startswith("Hold" if chances.should_hold else "Roll")
        assert (chosen.find_parent("div") is better) == rightly
        assert player.page.select_one("#reason").text.strip()
        player.press("Next")
    assert "3 of 5 right" in player.text
    assert "Your streak: 1 day" in player.text
    assert player.page.select_one("#line").text == (
        "Pig, 1 Mar: 3 of 5 right ✅❌✅✅❌ Can you match that? http://testserver/practice/?today"
    )
    assert "2 Mar, 00:00 UTC" in player.text


def test_the_page_looks_the_same_whichever_answer_is_right(player):
    shapes = {}
    for _ in range(5):
        tags = player.page.select(".call, .pair *, .onward, #puzzle")
        shape = [(tag.name, tag.get("class"), sorted(tag.attrs), tag.string) for tag in tags]
        shapes[perfect.chances(seen(player)).should_hold] = shape
        assert "%" not in player.text
        assert not player.page.select("[data-verdict]")
        play(player, "1")
    assert shapes[True] == shapes[False]


def test_a_verdict_cannot_be_read_before_its_answer(player):
    first, answer_address = seen(player), address(player)
    for number in (0, 1, 2, 6):
        player.open(answer_address.replace("/1/", f"/{number}/"))
        assert (seen(player), player.page.select("[data-verdict]")) == (first, [])
    assert not PracticeDay.objects.exists()


def test_a_friend_who_opens_the_shared_link_gets_the_same_five(player, stranger):
    first = seen(player)
    link = play(player, "11111").page.select_one("#line span").text
    for stuck_on in ("", ".", ").", "!!", "。", "/", "%", "?x=1", ",see"):
        assert seen(stranger.open(link + stuck_on)) == first


def test_only_the_first_answer_counts_and_reload_keeps_the_place(player):
    first, first_address = seen(player), address(player)
    answer(player, rightly=False)
    for press in ("roll", "hold"):
        assert player.post(first_address, do=press).url == first_address
    player.post(first_address.replace("/1/", "/3/"), do="roll")
    assert (verdict(player.refresh()), seen(player)) == ("wrong", first)
    second = seen(player.press("Next"))
    assert first != second == seen(player.refresh()) == seen(player.open("/practice/"))
    play(player, "1111")
    player.post(first_address.replace("/1/", "/6/"), do="roll")
    assert "4 of 5 right" in player.open("/practice/").text


def test_of_two_answers_at_once_one_counts(player, monkeypatch):
    day = daily.today()
    unanswered = daily.progress(player.browser, day)
    play(player, "0")
    monkeypatch.setattr(daily, "progress", lambda *_: unanswered)
    for holding in (True, False):
        daily.answer(player.browser, day, 1, holding=holding)
    assert PracticeDay.objects.get().marks == "0"


@pytest.mark.parametrize("answered", [0, 2, 4])
def test_midnight_does_not_swap_the_set(player, stranger, clock, answered):
    stranger.open("/practice/")
    five = [seen(stranger), *(seen(play(stranger, "1")) for _ in range(4))]
    play(player, "1" * answered)
    clock.skip(minutes=10)
    for expected in five[answered:]:
        assert seen(player) == expected
        play(player, "1")
        if expected != five[-1]:
            player.open("/practice/")
    assert "Pig, 1 Mar: 5 of 5" in player.text
    assert seen(player.open("/practice/")) not in five


def test_an_abandoned_set_gives_way_and_an_old_page_is_told_why(player, clock):
    play(player, "11")
    old_page, old_address = player.url, address(player)
    clock.skip(hours=9)
    assert address(player.open("/practice/")) == "/practice/2027-03-02/1/"
    clock.skip(days=1)
    assert address(player.open(old_page)) == "/practice/2027-03-03/1/"
    refused = player.post(old_address, do="roll")
    assert (refused.status_code, "from an earlier day" in refused.text) == (409, True)


def test_a_streak_outlives_pruning_and_ends_with_a_missed_day(player, clock):
    for _ in range(4):
        play(player.open("/practice/"), "00000")
        clock.skip(days=1)
    daily.stale(timezone.now()).delete()
    assert PracticeDay.objects.count() == 2
    assert "4 days of practice in a row" in player.open("/record/").text
    assert "streak: 5 days" in play(player.open("/practice/"), "10101").text
    clock.skip(days=2)
    assert "in a row" not in player.open("/record/").text
    assert "streak: 1 day" in play(player.open("/practice/"), "11111").text


def test_yesterdays_finished_after_todays_still_join_the_streak(player, clock):
    yesterdays = play(player, "1111").url
    clock.skip(hours=9)
    play(player.open("/practice/"), "11111")
    play(player.open(yesterdays), "1")
    assert "streak: 2 days" in player.open("/practice/").text


def test_nonsense_is_refused_and_counts_for_nothing(player):
    tomorrow = daily.today() + timedelta(days=1)
    assert player.post(address(player), do="dance").status_code == 400
    assert player.post(f"/practice/{tomorrow}/1/", do="roll").status_code == 409
    assert player.open("/practice/2027-02-30/").status == 404
    for day in ("2000-01-01", "2999-12-31", tomorrow):
        assert player.open(f"/practice/{day}/1/").url == "/practice/"
    assert not PracticeDay.objects.exists()
