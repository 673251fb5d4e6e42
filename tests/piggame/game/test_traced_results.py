"""Results as the two releases stored them."""

from datetime import UTC, datetime, timedelta
from importlib import import_module

import pytest
from django.apps import apps

from piggame.engine.notation import parse
from piggame.engine.review import review
from piggame.game import records, rivalries
from piggame.models import Game, Mention, Result, Rivalry

pytestmark = [pytest.mark.django_db, pytest.mark.stack]

[TRACING] = import_module("piggame.migrations.0007_traced_results").Migration.operations
PLAYED = "2h 3h 66666h"
COSTS = [review(parse(PLAYED), 30).cost(side) for side in (0, 1)]
WORTH = 0.5 + COSTS[1] - COSTS[0]
THEN = datetime(2026, 3, 1, tzinfo=UTC)


def seated(*names):
    return [
        {"seat": seat, "name": name, "computer": name if name == "steady" else ""}
        for seat, name in enumerate(names)
    ]


def store_game(game_id, names, played=PLAYED):
    players = [each | {"browser": each["name"].lower()} for each in seated(*names)]
    fields = {"mode": "room", "target": 30, "over": True, "moved_at": THEN}
    Game.objects.create(id=game_id, players=players, notation=played, **fields)


def first_release(browser, side, opponent="", days=0, **fields):
    fields = {"won": not side, "cost": COSTS[side], "choices": 5, "assisted": False} | fields
    when = THEN + timedelta(days)
    Result.objects.create(browser=browser, opponent=opponent, finished_at=when, **fields)


def second_release(browser, side, game_id, names, played=PLAYED, **fields):
    game = {"game_id": game_id, "players": seated(*names), "notation": played, "target": 30}
    first_release(browser, side, **game, **fields)
    Result.objects.filter(browser=browser, game_id=game_id).update(side=side)


def summed(browser):
    scores = {
        each.friend or each.opponent: rivalries.score_of(each) for each in rivalries.of(browser)
    }
    return {
        key: (each.wins, each.losses, each.series.games, pytest.approx(each.series.total))
        for key, each in scores.items()
    }


def stored():
    return str([list(model.objects.values()) for model in (Result, Rivalry, Mention)])


def test_the_second_releases_results_all_count_without_their_games():
    for side, browser in enumerate(["ann", "ben"]):
        second_release(browser, side, "one", ["Ann", "Ben"])
    second_release("ann", 0, "two", ["", "steady"], opponent="steady")
    TRACING.code(apps, None)
    assert summed("ann") == {"ben": (1, 0, 1, WORTH), "steady": (1, 0, 1, WORTH)}
    assert summed("ben") == {"ann": (0, 1, 1, 1 - WORTH)}
    records.forget("ben")
    assert "ben" not in stored().lower()


def test_the_first_releases_results_count_as_far_as_they_can_be_traced():
    store_game("kept", ["Ann", "Ben"])
    for days in 0, 1:  # the second game has been pruned
        first_release("ann", 0, days=days)
        first_release("ben", 1, days=days)
    first_release("ann", 0, days=2)
    first_release("cy", 1, days=3)
    first_release("ann", 0, "perfect", days=4)
    first_release("ann", 0, "steady", days=5)
    TRACING.code(apps, None)
    assert summed("ann") == {
        "ben": (2, 0, 2, 2 * WORTH),
        "": (1, 0, 0, 0),
        "perfect": (1, 0, 1, 0.5 - COSTS[0]),
        "steady": (1, 0, 0, 0),
    }
    assert rivalries.players_of(Rivalry.objects.get(friend="ben"))[1].name == "Ben"
    records.forget("ben")
    assert "ben" not in stored().lower()


def test_someone_who_left_is_traced_through_the_stored_game():
    names, played = ["Ann", "Ben", "Cy"], "2h x1 1 66666h"
    store_game("three", names, played)
    second_release("ann", 0, "three", names, played, cost=None)
    TRACING.code(apps, None)
    # Cy finished the game, and has no result only because that browser was forgotten.
    assert [each["name"] for each in Result.objects.get().players] == ["Ann", "Ben", ""]
    records.forget("ben")
    assert [each["name"] for each in Result.objects.get().players] == ["Ann", "", ""]
