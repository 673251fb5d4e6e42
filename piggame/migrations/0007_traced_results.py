"""Finds out who the opponents in stored results were, and sums each browser's rivalries.

The second release's results name their game, and so each other. The first release's hold only
their own cost and their time, by which they are matched to a stored game or to each other.
"""

from collections import defaultdict
from datetime import timedelta
from functools import lru_cache, partial
from itertools import pairwise
from math import isclose
from typing import Any

import msgspec
from django.apps.registry import Apps
from django.db import migrations

from piggame.engine import notation
from piggame.engine.head_to_head import HeadToHead
from piggame.engine.review import review
from piggame.engine.rules import Leave
from piggame.engine.series import without_luck

_SAME_TRANSACTION = timedelta(seconds=5)
_SAME_STATEMENT = timedelta(milliseconds=1)
_UNNAMED = [{"seat": 0, "name": ""}, {"seat": 1, "name": ""}]


def trace(apps: Apps, _schema_editor: object) -> None:
    model = partial(apps.get_model, "piggame")
    results = list(model("Result").objects.order_by("id"))
    games = model("Game").objects.filter(over=True).exclude(mode="together").in_bulk()
    _fill_in_from_games([each for each in results if not each.game_id], games)
    friends = _pair_off([each for each in results if not each.game_id])

    sides: dict[str, dict[int, Any]] = defaultdict(dict)
    for result in results:
        sides[result.game_id][result.side] = result
    mentions = []
    for result in results:
        if result.game_id:
            others = _others(result, sides[result.game_id], games.get(result.game_id))
            mentions += [
                model("Mention")(browser=browser, result=result, side=side)
                for side, browser in others.items()
            ]
            if result.cost is not None and others:
                friends[result.id] = sides[result.game_id][1 - result.side]
    model("Mention").objects.bulk_create(mentions, batch_size=500)

    rivalries = defaultdict(list)
    for result in results:
        friend = friends.get(result.id)
        result.their_cost = friend.cost if friend else _computers_cost(result)
        rivalries[result.browser, result.opponent, friend.browser if friend else ""].append(result)
    for (browser, opponent, friend), counted in rivalries.items():
        rivalry = model("Rivalry").objects.create(
            browser=browser,
            opponent=opponent,
            friend=friend,
            players=_last_seen(counted) if friend else [],
            score=msgspec.to_builtins(_score(counted)),
            played_at=counted[-1].finished_at,
        )
        for result in counted:
            result.rivalry = rivalry
            result.save()


def untrace(apps: Apps, _schema_editor: object) -> None:
    results = apps.get_model("piggame", "Result").objects
    results.filter(on_shared_device=True).delete()
    results.update(rivalry=None)
    for name in "Mention", "Rivalry":
        apps.get_model("piggame", name).objects.all().delete()


def _fill_in_from_games(results: list[Any], games: dict[str, Any]) -> None:
    played = defaultdict(list)
    for game in games.values():
        for side, player in enumerate(game.players):
            played[player.get("browser")].append((game, side))
    for result in results:
        likely = [
            (game, side)
            for game, side in played[result.browser]
            if abs(result.finished_at - game.moved_at) < _SAME_TRANSACTION
            and _costs_match(result, game, side)
        ]
        if likely:
            game, result.side = min(likely, key=lambda g: abs(result.finished_at - g[0].moved_at))
            result.game_id, result.target, result.notation = game.id, game.target, game.notation
            result.stand_in_moves = game.stand_in_moves
            result.players = [each | {"browser": "", "stand_in": False} for each in game.players]


def _costs_match(result: Any, game: Any, side: int) -> bool:
    if result.cost is None or len(game.players) != 2:
        return result.cost is None and len(game.players) != 2
    cost = _costs(game.notation, game.target, tuple(game.stand_in_moves))[side]
    return isclose(cost, result.cost, abs_tol=1e-9)


def _pair_off(results: list[Any]) -> dict[int, Any]:
    """Each result's other side, by id. One statement wrote both sides of a game between friends."""
    others: dict[int, Any] = {}
    between_two = (each for each in results if not each.opponent and each.cost is not None)
    for one, other in pairwise(between_two):
        if (
            one.id not in others
            and other.id == one.id + 1
            and abs(other.finished_at - one.finished_at) < _SAME_STATEMENT
            and one.won != other.won
            and one.browser != other.browser
        ):
            others[one.id], others[other.id] = other, one
    return others


def _others(result: Any, sides: dict[int, Any], game: Any) -> dict[int, str]:
    """The other people's browsers, by side. Takes out the names of those already forgotten."""
    gone = {move.player for move in notation.parse(result.notation) if isinstance(move, Leave)}
    browsers = {}
    for side, player in enumerate(result.players):
        if side == result.side or player.get("computer"):
            continue
        if side in sides:
            browsers[side] = sides[side].browser
        elif side not in gone:  # so they had a result, and only Forget deletes one
            player["name"] = ""
        elif game and game.players[side].get("browser"):
            browsers[side] = game.players[side]["browser"]
    return browsers


def _computers_cost(result: Any) -> float | None:
    if result.cost is None or not result.opponent:
        return None
    if result.game_id:
        return _costs(result.notation, result.target, tuple(result.stand_in_moves))[1 - result.side]
    return 0.0 if result.opponent == "perfect" else None


@lru_cache(maxsize=1024)
def _costs(played: str, target: int, stand_in_moves: tuple[int, ...]) -> tuple[float, float]:
    judged = review(notation.parse(played), target, stand_in_moves)
    return judged.cost(0), judged.cost(1)


def _last_seen(results: list[Any]) -> list[Any]:
    named = next((each for each in reversed(results) if each.game_id), None)
    return [named.players[named.side], named.players[1 - named.side]] if named else _UNNAMED


def _score(results: list[Any]) -> HeadToHead:
    score = HeadToHead()
    for each in results:
        worth = None if each.their_cost is None else without_luck(each.cost, each.their_cost)
        left_out = each.assisted or bool(each.stand_in_moves)
        score = score.after(won=each.won, worth=worth, left_out=left_out)
    return score


class Migration(migrations.Migration):
    dependencies = [
        ("piggame", "0006_rivalries"),
    ]

    operations = [
        migrations.RunPython(trace, untrace),
    ]
