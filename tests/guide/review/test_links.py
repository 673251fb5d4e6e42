"""What a review's address carries, and where its page leads."""

from urllib.parse import urlencode

import pytest
from django.utils import timezone
from hypothesis import assume, given, settings

from piggame.display.review_links import review_url, review_url_of
from piggame.engine.notation import write
from piggame.engine.rules import replay
from piggame.game import store
from piggame.game.state import GameState, Player
from piggame.models import Game, Mode
from tests.piggame.engine.games import games, quick
from tests.support.visitor import Visitor

pytestmark = pytest.mark.django_db


def link_of(mode, *players):
    row = store.add(GameState.opening(mode, players, 30, 0, timezone.now()), "a" * 32)
    Game.objects.filter(id=row.id).update(notation="66666h", over=True)
    return review_url_of(store.load(row.id))


def players(page):
    return [(each.bdi.text, int(each["data-banked"])) for each in page.select("[data-luck]")]


def test_default_names_are_worded_for_whoever_opens_the_link(get):
    link = link_of(Mode.TOGETHER, Player(0, ""), Player(1, "Truffle"), Player(2, ""))
    assert "name=&name=Truffle&name=&" in link
    assert [name for name, _ in players(get(link))] == ["Truffle 2", "Truffle", "Acorn"]
    german = get(f"{link}&lang=de")
    assert [name for name, _ in players(german)] == ["Trüffel", "Truffle", "Rübchen"]
    assert german.select_one("#share")["href"].endswith(link)


def test_anyone_with_the_link_of_a_room_game_is_offered_its_room():
    link = link_of(Mode.ROOM, Player(0, "Ann", "a" * 32), Player(1, "Ben", "b" * 32))
    assert Visitor().open(link).page.select(f"a[href='/r/of/{Game.objects.get().id}/']")


@settings(quick, max_examples=25)
@given(games(players=(2, 3, 6), leaving=True))
def test_the_link_of_any_game_opens_its_review_directly(game):
    opening, moves = game
    assume(moves)
    query = {"game": write(opening, moves), "target": opening.target}
    query |= {"players": len(opening.banked), "typed": 1, "end": 1}
    page = Visitor().open(f"/review/?{urlencode(query)}").page
    assert tuple(score for _, score in players(page)) == replay(opening, moves).banked


@pytest.mark.parametrize("stuck", [".", ").", "。", "%20see", "!?", "'s"])
def test_a_link_shows_the_same_game_whatever_is_stuck_on_its_end(get, stuck):
    link = review_url(
        "46h 1", 50, 2, ["Ann", "Steady"], [1], computers=["", "steady"], seats=[1, 0]
    )
    assert "Steady" not in link
    page = get(link + stuck)
    assert players(page) == [("Ann", 10), ("Steady", 0)]
    assert page.select_one("#share")["href"].endswith(link)


@pytest.mark.parametrize(
    "end", ["", "&name=You&name=Beginner", "&name=A&name=B&stand_in=0,1", "&typed=1&end=1"]
)
def test_so_does_an_older_link_with_a_full_stop(get, end):
    link = f"/review/?game=22h+1+24h&target=30&players=2{end}"
    assert players(get(link + ".")) == players(get(link))
    assert [score for _, score in players(get(link))] == [10, 0]
