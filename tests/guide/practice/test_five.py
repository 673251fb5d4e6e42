from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from piggame.engine import perfect
from piggame.engine.situation import Situation
from piggame.game import daily
from piggame.models import PracticeDay
from piggame.web import time_zones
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


def arrive(visitor, clock, zone, when):
    """Opens Practice there, at that time by the local clock."""
    moment = datetime.fromisoformat(when).replace(tzinfo=ZoneInfo(zone))
    clock.skip(seconds=(moment - clock.now()).total_seconds())
    visitor.client.cookies[time_zones.COOKIE] = zone
    return visitor.open("/practice/")


def day_of(visitor):
    return visitor.page.select_one("#puzzle")["data-day"]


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
        "Pig, 1 Mar: 3 of 5 right ✅❌✅✅❌ Can you match that? "
        "http://testserver/practice/2027-03-01/?five"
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


def test_a_friend_who_opens_the_shared_link_gets_the_same_five(player, stranger, clock):
    first = seen(player)
    link = play(player, "11111").page.select_one("#line span").text
    clock.skip(days=40)
    for stuck_on in ("", ".", ").", "!!", "。", "/", "%", "?x=1", ",see"):
        assert seen(stranger.open(link + stuck_on)) == first
    assert stranger.page.h1.text == "The five for 1 Mar"
    assert stranger.page.select_one("[property='og:title']")["content"] == "The five for 1 Mar"
    assert "Pig, 1 Mar: 4 of 5" in play(stranger, "11011").text
    assert "streak" not in stranger.text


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
    day = timezone.localdate()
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


def test_an_abandoned_set_gives_way(player, clock):
    play(player, "11")
    clock.skip(hours=9)
    assert address(player.open("/practice/")) == "/practice/2027-03-02/1/"


LOS_ANGELES, SYDNEY, BERLIN = "America/Los_Angeles", "Australia/Sydney", "Europe/Berlin"


@pytest.mark.parametrize(
    ("first", "second", "streak"),
    [
        ((LOS_ANGELES, "2027-03-08 08:00"), (LOS_ANGELES, "2027-03-09 19:00"), "2 days"),
        ((SYDNEY, "2027-03-08 08:00"), (SYDNEY, "2027-03-09 19:00"), "2 days"),
        ((BERLIN, "2027-03-27 23:50"), (BERLIN, "2027-03-28 23:50"), "2 days"),
        ((BERLIN, "2027-10-30 00:10"), (BERLIN, "2027-10-31 23:50"), "2 days"),
        ((LOS_ANGELES, "2027-03-08 08:00"), (SYDNEY, "2027-03-10 19:00"), "2 days"),
        ((SYDNEY, "2027-03-08 08:00"), (LOS_ANGELES, "2027-03-09 23:00"), "2 days"),
        ((LOS_ANGELES, "2027-03-08 23:50"), (LOS_ANGELES, "2027-03-10 00:10"), "1 day"),
        ((LOS_ANGELES, "2027-03-08 08:00"), (SYDNEY, "2027-03-11 08:00"), "1 day"),
    ],
    ids=[
        "west",
        "east",
        "spring",
        "autumn",
        "flight east",
        "flight west",
        "missed",
        "fly and miss",
    ],
)
def test_a_streak_counts_the_players_own_days(player, clock, first, second, streak):
    for zone, when in (first, second):
        assert day_of(arrive(player, clock, zone, when)) == when[:10]
        play(player, "11111")
    assert f"streak: {streak}" in player.text
    assert f"Pig, {int(when[8:10])} " in player.text


def test_landing_on_the_day_before_keeps_the_streak(player, clock):
    for day in (8, 9):
        play(arrive(player, clock, SYDNEY, f"2027-03-0{day} 08:00"), "11111")
    assert "streak: 2 days" in arrive(player, clock, LOS_ANGELES, "2027-03-08 20:00").text
    assert "streak: 3" in play(arrive(player, clock, LOS_ANGELES, "2027-03-10 09:00"), "11111").text


def test_a_streak_that_was_stored_by_the_day_in_utc_carries_over(player, clock):
    tuesday_morning = datetime(2027, 3, 9, 8, tzinfo=ZoneInfo(SYDNEY))
    PracticeDay.objects.create(
        browser=player.browser,
        day=date(2027, 3, 8),
        marks="11111",
        streak=7,
        answered_at=tuesday_morning,
    )
    assert "streak: 8" in play(arrive(player, clock, SYDNEY, "2027-03-10 08:00"), "11111").text


def test_one_date_has_the_same_five_everywhere(player, stranger, clock):
    first = seen(arrive(player, clock, SYDNEY, "2027-03-09 08:00"))
    link = play(player, "11111").page.select_one("#line span").text
    assert "The next five: 10 Mar, 00:00" in player.text
    assert seen(arrive(stranger, clock, LOS_ANGELES, "2027-03-08 14:00")) != first
    assert seen(stranger.open(link)) == first
    assert seen(arrive(stranger, clock, LOS_ANGELES, "2027-03-09 23:00")) == first


def test_yesterdays_link_does_not_mend_a_missed_day(player, clock):
    play(player, "11111")
    arrive(player, clock, "UTC", "2027-03-03 12:00")
    play(player.open("/practice/2027-03-02/"), "1")
    assert day_of(player.open("/practice/")) == "2027-03-03"
    play(player.open("/practice/2027-03-02/"), "1111")
    assert "streak: 1 day" in play(player.open("/practice/"), "11111").text


def test_a_streak_outlives_pruning_and_ends_with_a_missed_day(player, clock):
    for _ in range(6):
        play(player.open("/practice/"), "00000")
        clock.skip(days=1)
    daily.stale(timezone.now()).delete()
    assert PracticeDay.objects.count() == 4
    assert "6 days of practice in a row" in player.open("/record/").text
    assert "streak: 7 days" in play(player.open("/practice/"), "10101").text
    clock.skip(days=2)
    assert "in a row" not in player.open("/record/").text
    assert "streak: 1 day" in play(player.open("/practice/"), "11111").text


def test_yesterdays_finished_after_todays_still_join_the_streak(player, clock):
    yesterdays = play(player, "11").url
    clock.skip(hours=9)
    play(player.open("/practice/"), "11111")
    play(player.open(yesterdays), "111")
    assert "streak: 2 days" in player.open("/practice/").text


def test_nonsense_is_refused_and_counts_for_nothing(player):
    too_soon = timezone.localdate() + timedelta(days=2)
    assert player.post(address(player), do="dance").status_code == 400
    assert player.post(f"/practice/{too_soon}/1/", do="roll").status_code == 404
    assert player.open("/practice/2027-02-30/").status == 404
    for day in ("2999-12-31", too_soon):
        assert "has not begun" in player.open(f"/practice/{day}/1/").text
    assert not PracticeDay.objects.exists()
