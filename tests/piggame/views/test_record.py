from datetime import UTC, datetime

import pytest
from django.utils import timezone
from msgspec.structs import replace

from piggame.game import mistakes, records, store
from piggame.game.state import GameState, Player
from piggame.models import Game, Mode, Result

pytestmark = pytest.mark.stack

TIMID = "2h 1 2h 1 2h 1 66666"
PERFECT = "66666"


def table(visitor, name):
    rows = visitor.open("/record/").page.select(f"[aria-labelledby={name}] tbody tr")
    return [[cell.text for cell in row.select("th, td")] for row in rows]


def add_rows(visitor, outcomes, **fields):
    """As the first release stored them, oldest first: W is a win."""
    fields = {"opponent": "beginner", "assisted": False, "cost": 0.02, "choices": 10} | fields
    for outcome in outcomes:
        Result.objects.create(browser=visitor.browser, won=outcome == "W", **fields)


def finish_in_a_room(ana, ben, played, stand_in_moves):
    seated = [Player(0, "Ana", ana.browser), Player(1, "Ben", ben.browser)]
    game = store.add(GameState.opening(Mode.ROOM, seated, 30, 0, timezone.now()))
    Game.objects.filter(id=game.id).update(notation=played)
    records.add(replace(store.load(game.id), stand_in_moves=tuple(stand_in_moves)))
    return game.id


def test_a_row_links_to_its_review_after_pruning(start, owner):
    start(played="1 " + PERFECT, target=30, starter=1).press("Hold")
    Game.objects.all().delete()
    link = owner.open("/record/").page.select_one("td a")["href"]
    beginner, you = owner.open(link).page.select("[data-luck]")
    assert "computers=beginner,&" in link
    assert float(beginner["data-luck"]) < 0 < float(you["data-luck"])


def test_a_side_is_known_only_to_the_browser_that_played_it(owner, stranger):
    game_id = finish_in_a_room(stranger, owner, "66666h", [])
    add_rows(owner, "W")
    Game.objects.all().delete()
    assert records.side_of(stranger.browser, game_id) == 0
    assert records.side_of(owner.browser, game_id) == 1
    assert records.side_of("another", game_id) is records.side_of(owner.browser, "") is None
    assert stranger.browser not in str(Result.objects.filter(browser=owner.browser).values())


def test_an_old_row_stays_whole_and_its_date_says_that_it_is_utc(owner):
    add_rows(owner, "L", finished_at=datetime(2026, 3, 1, 23, 40, tzinfo=UTC))
    assert table(owner, "latest") == [["Beginner 1 Mar, 23:40 UTC", "Lost", "2.0"]]
    assert owner.page.time["datetime"] == "2026-03-01T23:40:00+00:00"


@pytest.mark.parametrize(
    ("stand_in_moves", "ana_sees", "ben_sees"),
    [
        ([0, 1], "Won", "Lost"),
        ([8], "A stand-in won", "Lost"),
        ([0, 1, 3, 4, 5], "A stand-in won", "Lost"),
        ([2], "Won", "A stand-in lost"),
    ],
)
def test_a_stand_ins_game_is_marked_and_is_not_the_players_own(
    owner, stranger, stand_in_moves, ana_sees, ben_sees
):
    finish_in_a_room(owner, stranger, "2h 1 66666h", stand_in_moves)
    for visitor, sees in ((owner, ana_sees), (stranger, ben_sees)):
        assert table(visitor, "latest")[0][1] == f"{sees} Review"
        assert "Left out for hints or a stand-in" in visitor.text
        assert ("1 win in a row" in visitor.text) == (sees == "Won")
    assert bool(mistakes.waiting(owner.browser)) == (1 not in stand_in_moves)


@pytest.mark.parametrize(
    ("earlier", "later", "direction"), [(TIMID, PERFECT, "falling"), (PERFECT, TIMID, "rising")]
)
def test_the_record_draws_which_way_the_cost_of_choices_is_going(
    owner, stranger, earlier, later, direction
):
    games = [earlier] * 5 + [later] * 5
    for played in games:
        finish_in_a_room(owner, stranger, f"{played}h", [])
    assert owner.open("/record/").page.select_one("[data-trend]")["data-trend"] == direction
    heights = [bar["height"] for bar in owner.page.select(".trend rect")]
    assert heights == ["100%" if played == TIMID else "3%" for played in games]


def test_until_it_knows_the_record_says_how_far_it_is_from_knowing(owner):
    for games, said in [
        (1, "Finish 3 more two-player games"),
        (2, "Finish 1 more two-player game without"),
        (1, "at least 6 more games"),
        (5, "at least 1 more game without"),
        (1, "Chance alone makes a gap this big about 100 times in 100"),
    ]:
        add_rows(owner, "W" * games)
        assert said in owner.open("/record/").text


@pytest.mark.parametrize(("earlier", "later"), [(0.02, 0.022), (0, 0.0009)])
def test_a_change_too_small_to_matter_is_steady(owner, earlier, later):
    add_rows(owner, "W" * 5, cost=earlier)
    add_rows(owner, "W" * 5, cost=later)
    assert "about as well as before" in owner.open("/record/").text


def test_a_change_of_target_is_not_a_change_of_play(owner):
    add_rows(owner, "W" * 10, cost=0.02)
    add_rows(owner, "W" * 10, cost=0.2, target=30)
    assert "No clear change yet" in owner.open("/record/").text


def test_the_streak_counts_wins_since_the_last_loss(owner):
    add_rows(owner, "WLWW")
    assert "2 wins in a row" in owner.open("/record/").text


@pytest.mark.parametrize(
    ("outcomes", "fields", "suggested"),
    [
        ("WWW", {}, "steady"),
        ("LLWLWW", {"opponent": "steady"}, "perfect"),
        ("WWWLLL", {}, None),
        ("WWW", {"assisted": True}, None),
        ("WWW", {"opponent": "perfect"}, None),
        ("WWW", {"opponent": ""}, None),
    ],
)
def test_the_next_opponent_is_suggested_when_one_is_being_beaten(
    owner, outcomes, fields, suggested
):
    add_rows(owner, outcomes, **fields)
    if owner.open("/record/").button("Play against"):
        owner.press("Play against")
    opponents = [game.players[1]["computer"] for game in Game.objects.all()]
    assert opponents == ([suggested] if suggested else [])
