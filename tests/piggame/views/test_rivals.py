"""Who is really better, and what Forget this browser leaves in other people's records."""

import pytest
from django.db import connection
from django.utils import timezone
from msgspec.structs import replace

from piggame.engine.notation import parse
from piggame.engine.review import review
from piggame.game import records, store
from piggame.game.state import GameState, Player
from piggame.models import Game, Mention, Mode, Result, Rivalry
from tests.support.dice import rig
from tests.support.party import Party
from tests.support.visitor import Visitor

pytestmark = pytest.mark.stack

TIMID_WIN = "2h 1 2h 1 66666h"
SECOND_WINS = "6h 66666h"


def finish(played, *seated, mode=Mode.ROOM, starter=0, **facts):
    players = [replace(each, seat=seat) for seat, each in enumerate(seated)]
    game = store.add(GameState.opening(mode, players, 30, starter, timezone.now()))
    Game.objects.filter(id=game.id).update(notation=played, over=True)
    records.add(replace(store.load(game.id), **facts))
    return game.id


def person(visitor, name=""):
    return Player(0, name, visitor.browser)


def worth(played, side):
    judged = review(parse(played), 30)
    return 0.5 + judged.cost(1 - side) - judged.cost(side)


def rows(visitor):
    return [
        (row.h3.text, int(row["data-wins"]), int(row["data-losses"]))
        for row in visitor.open("/record/").page.select("[data-wins]")
    ]


def mean_shown(visitor):
    return float(visitor.open("/record/").page.select_one("[data-wins]")["data-without-luck"])


def all_that_is_stored():
    return str([list(model.objects.values()) for model in (Result, Rivalry, Mention)])


def test_each_computer_has_a_row_that_outlives_its_games(start, owner, stranger):
    start(played="66666", target=30).press("Hold")
    start(played="66666", target=30, starter=1).press("Continue")
    start(played="66666", target=30, opponent="steady").press("Hint").press("Hold")
    Game.objects.all().delete()
    assert rows(owner) == [("Steady", 0, 0), ("Beginner", 1, 1)]
    assert "Left out for hints or a stand-in: 1 won, 0 lost." in owner.text
    assert len(owner.page.select("[data-without-luck]")) == 1
    assert rows(stranger) == []


def test_a_friend_is_a_browser_under_the_name_that_they_last_used(owner, stranger):
    finish(TIMID_WIN, person(owner, "Ann"), person(Visitor(), "Bo"))
    finish(TIMID_WIN, person(owner, "Ann"), person(stranger, "Ben"))
    finish(SECOND_WINS, person(stranger, "Bo"), person(owner, "Annie"))
    assert rows(owner) == [("Bo", 2, 0), ("Bo 2", 1, 0)]
    assert rows(stranger) == [("Annie", 0, 2)]
    mean = (worth(TIMID_WIN, 0) + worth(SECOND_WINS, 1)) / 2
    assert [mean_shown(owner), mean_shown(stranger)] == pytest.approx([mean, 1 - mean], abs=1e-6)
    assert f"With equal dice you would win about {round(100 * mean)} in 100." in owner.text
    assert "might really win a half" in owner.text
    assert len(owner.page.select(".rival-chart polyline")) == 2


def test_the_winner_of_every_game_can_be_the_worse_player(owner, stranger):
    for _ in range(5):
        finish(TIMID_WIN, person(owner, "Ann"), person(stranger, "Ben"))
    assert rows(owner) == [("Ben", 5, 0)]
    assert "Ben makes the better choices." in owner.text
    assert "You make the better choices." in stranger.open("/record/").text


def test_nobody_is_told_that_they_would_win_every_game(owner, stranger):
    for _ in range(8):
        finish("2h 1 " * 12 + "66h", person(owner, "Ann"), person(stranger, "Ben"))
    assert mean_shown(owner) < 0 < 1 < mean_shown(stranger)
    assert "you would win few games" in owner.text
    assert "you would win most games" in stranger.text


def test_one_game_gives_no_estimate_and_speaks_of_no_range(owner, stranger):
    finish("2h 1 " * 12 + "66h", person(owner, "Ann"), person(stranger, "Ben"))
    said = stranger.open("/record/").text
    assert "each might win a half" in said
    assert "you would win" not in said
    assert "That range" not in said


def test_a_stand_in_on_either_side_leaves_the_game_out_for_both(owner, stranger):
    game_id = finish(TIMID_WIN, person(owner, "Ann"), person(stranger, "Ben"), stand_in_moves=(1,))
    assert (rows(owner), rows(stranger)) == ([("Ben", 0, 0)], [("Ann", 0, 0)])
    assert records.worth_of(replace(store.load(game_id), stand_in_moves=(1,))) is None
    assert records.worth_of(store.load(game_id)) == pytest.approx(worth(TIMID_WIN, 0))


def test_on_a_shared_device_two_names_are_one_pair_in_any_order_and_case(owner):
    together = {"mode": Mode.TOGETHER}
    game_id = finish(SECOND_WINS, person(owner, "Zoë"), person(owner, "Al"), starter=1, **together)
    finish(SECOND_WINS, person(owner, "al"), person(owner, "ZOË"), **together)
    finish(SECOND_WINS, person(owner), person(owner), **together)
    finish("1 1 66666h", person(owner, "Zoë"), person(owner, "Al"), person(owner), **together)
    assert rows(owner) == [("Truffle against Clover", 0, 1), ("ZOË against al", 2, 0)]
    assert "With equal dice ZOË would win about" in owner.text
    assert "in a row" not in owner.text
    assert records.side_of(owner.browser, game_id) is None


def test_a_withdrawn_game_leaves_no_trace(owner):
    pair = person(owner, "Ann"), person(owner, "Ben")
    first = finish(TIMID_WIN, *pair, mode=Mode.TOGETHER)
    before = all_that_is_stored()
    records.withdraw(finish(SECOND_WINS, *pair, mode=Mode.TOGETHER))
    assert all_that_is_stored() == before
    records.withdraw(first)
    assert not Rivalry.objects.exists()


def test_forget_takes_the_name_and_the_id_out_of_other_records_and_leaves_the_scores(owner):
    ben, cy = Visitor(), Visitor()
    ann = person(owner, "Ann")
    finish(TIMID_WIN, ann, person(ben, "Benedict"))
    finish(TIMID_WIN, ann, person(cy, "Cyril"))
    finish("2h x1 1 66666h", ann, person(ben, "Benedict"), person(cy, "Cyril"))
    Game.objects.all().delete()
    records.forget(ben.browser)
    assert ben.browser not in all_that_is_stored()
    assert "Benedict" not in all_that_is_stored()
    assert rows(owner) == [("Friends", 1, 0), ("Cyril", 1, 0), ("Clover", 1, 0)]
    records.forget(cy.browser)
    assert rows(owner) == [("Friends", 1, 0), ("Clover", 1, 0), ("Clover 2", 1, 0)]
    assert "Ann 32 / 30" in owner.open(owner.page.select_one("td a")["href"]).text


@pytest.mark.parametrize("forgets_first", [True, False])
def test_forget_reaches_a_game_that_was_left_midway(db, clock, forgets_first):
    party = Party(clock, "Ann", "Benedict", "Cy").start()
    ann, ben, _ = party.people
    party.do(ben, "leave")
    if forgets_first:
        ben.open("/forget/").press("Forget this browser")
    rig(party.game.id, "", played="x1 " + "6" * 17)
    party.do(ann, "hold")
    if not forgets_first:
        assert "Benedict" in ann.open("/record/").text
        ben.open("/forget/").press("Forget this browser")
    assert rows(ann) == [("Friends", 1, 0)]
    assert ben.browser not in all_that_is_stored()
    assert "Benedict" not in all_that_is_stored()


def test_more_opponents_than_fit_are_on_further_pages(owner):
    for number in range(21):
        finish(SECOND_WINS, person(owner), person(Visitor(), f"Friend {number}"))
    assert len(rows(owner)) == 20
    owner.open("/record/" + owner.page.select_one("#rivals .actions a")["href"])
    assert [each.text for each in owner.page.select(".rivals h3")] == ["Friend 0"]
    assert owner.open("/record/?page=pig").status == 200


def test_no_lookup_reads_a_whole_table(owner, stranger):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL rightly scans tables as small as these.")
    statements = []

    def note(execute, sql, params, many, context):
        if not sql.startswith("INSERT"):
            statements.append((f"EXPLAIN QUERY PLAN {sql}", params[0] if many else params))
        return execute(sql, params, many, context)

    with connection.execute_wrapper(note):
        game_id = finish(TIMID_WIN, person(owner, "Ann"), person(stranger, "Ben"))
        records.side_of(owner.browser, game_id)
        records.forget(stranger.browser)
        records.withdraw(game_id)
    assert len(statements) > 10
    with connection.cursor() as cursor:
        plans = [cursor.execute(*each).fetchall() for each in statements]
    assert [step for plan in plans for *_, step in plan if step.startswith("SCAN")] == []
