import pytest

from piggame.models import Game

pytestmark = pytest.mark.stack

TIMID = "2h 1 2h 1 2h 1 66666"
PERFECT = "66666"


def totals(visitor):
    rows = visitor.open("/record/").page.select("[aria-labelledby=totals] tbody tr")
    return [[cell.text for cell in row.select("th, td")] for row in rows]


def test_the_record_counts_by_opponent_and_outlives_the_games(start, owner, stranger):
    start(played=PERFECT, target=30).press("Hold")
    start(played=PERFECT, target=30, starter=1).press("Continue")
    start(played=PERFECT, target=30, opponent="steady").press("Hint").press("Hold")
    Game.objects.all().delete()
    assert totals(owner) == [["Beginner", "2", "1", "1", "0"], ["Steady", "1", "1", "0", "1"]]
    assert "Won, with help" in owner.text
    assert totals(stranger) == []


@pytest.mark.parametrize(
    ("games", "says"),
    [
        ([TIMID, TIMID, PERFECT], "finished 4 two-player games"),
        ([TIMID, TIMID, PERFECT, PERFECT], "is falling. Over"),
        ([PERFECT, PERFECT, TIMID, TIMID], "is rising"),
        ([TIMID] * 4, "is steady"),
    ],
)
def test_the_record_says_which_way_the_cost_of_choices_is_going(start, owner, games, says):
    for played in games:
        start(played=played, target=30).press("Hold")
    assert says in owner.open("/record/").text
