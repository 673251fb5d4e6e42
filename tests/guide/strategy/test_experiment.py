import pytest

from tests.guide.reading import rows, words


@pytest.fixture
def play(get):
    def played(turns, **query):
        return get("/strategy/", {"hold_at": 20, "turns": turns, "seed": 5} | query)

    return played


def settling(page):
    return rows(page.select_one(".settling"))


def sent_by(button):
    fields = button.find_parent("form").select("input:not([type=radio]), input[checked]")
    return {field["name"]: field["value"] for field in [*fields, button] if field.has_attr("name")}


def test_ten_turns_are_shown_die_by_die_and_add_up(play):
    page = play(10)
    turns = [(dice.split(), int(points)) for dice, points in rows(page.select_one(".played-turns"))]
    assert len(turns) == 10
    for dice, points in turns:
        assert points == (0 if dice[-1] == "1" else sum(map(int, dice)))
    banked = [points for _, points in turns]
    assert settling(page)[0] == ["10", f"{banked.count(0) * 10}.0%", f"{sum(banked) / 10:.2f}"]


def test_more_turns_carry_on_from_the_same_dice_and_settle(play):
    page = play(10_000)
    ten, hundred, _, all_played, exact = settling(page)
    assert settling(play(100)) == [ten, hundred, exact]
    assert exact == ["In the long run", "62.5%", "8.14"]
    assert float(all_played[2]) == pytest.approx(8.14, abs=0.3)
    counts = [row[1] for row in rows(page.select_one(".table-scroll.outcomes"))]
    assert sum(int(count.replace(",", "")) for count in counts) == 10_000


def test_reload_keeps_the_dice_and_play_again_changes_only_them(get, play):
    page = play(100, hold_at=15)
    assert play(100, hold_at=15).main == page.main
    again = get("/strategy/", sent_by(page.select_one(".again button")))
    assert words(again.select_one(".played figcaption")).startswith(
        "The bars are your 100 turns, holding at 15."
    )
    assert settling(again) != settling(page)


def test_each_pupil_starts_with_dice_of_their_own(get):
    assert len({sent_by(get("/strategy/").select_one(".sizes button"))["seed"] for _ in "abc"}) > 1


def test_asking_about_a_position_keeps_the_experiment(get, play):
    page = play(100)
    asked = get("/strategy/", sent_by(page.select_one("#advice button")))
    assert settling(asked) == settling(page)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("turns=1000000000", "You can play 10, 100 or 10,000 turns."),
        ("turns=10&seed=x", "The seed in this link must be a whole number from 0 to 999999."),
    ],
)
def test_a_wrong_experiment_gets_a_message_and_the_exact_chart(get, query, message):
    page = get(f"/strategy/?{query}", status=400)
    assert words(page.select_one("#lab .error")) == message
    assert page.select("#lab .bar")
    assert not page.select(".settling")
