import pytest

from tests.guide.reading import words


def test_the_plan_takes_forty_minutes(get):
    steps = get("/rules/lesson/").select(".minutes")
    assert sum(int(words(step).removesuffix(" min")) for step in steps) == 40


def test_the_answers_have_the_known_figures(get):
    due, three, stop, most, today = map(words, get("/rules/lesson/").select("#questions li"))
    assert "16.7%" in due
    assert "57.9%" in three
    assert "At 20." in stop
    assert "averages 8.14 points a round, though it banks nothing 62.5%" in most
    assert "in 9.5% of such games" in today


@pytest.mark.parametrize(("days", "said"), [(1, "after 1 day "), (7, "after 7 days ")])
def test_it_says_how_long_this_server_keeps_a_class(get, settings, days, said):
    settings.PIG_KEEP_DAYS = days
    assert said in words(get("/rules/lesson/").select_one("#stored"))


def test_the_plan_is_play_talk_play_again_design_race(get):
    steps = [words(each).rstrip(".,") for each in get("/rules/lesson/").select("#plan b")]
    assert steps == ["Play", "Talk", "Play again", "Design", "Race"]
