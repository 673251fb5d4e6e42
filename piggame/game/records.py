"""A browser's record of finished games."""

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from msgspec.structs import replace

from piggame.engine import notation
from piggame.engine.review import Review, review
from piggame.engine.rules import MIN_PLAYERS, Leave, Move, Position, steps
from piggame.engine.series import without_luck
from piggame.game import daily, mistakes, rivalries
from piggame.game.state import GameState
from piggame.models import Mention, Mode, Result, Rivalry, rows
from piggame.models.result import OWN

RECENT_GAMES = 20
COMPUTERS = "computers"  # stored in place of an opponent's key, when there were several


@transaction.atomic(savepoint=False)
def add(game: GameState) -> None:
    """Counts a finished game for each browser in it. A shared device counts only games of two."""
    if game.scored_winner is None:
        return
    moves, judged = notation.parse(game.notation), None
    if len(game.players) == MIN_PLAYERS:
        judged = _reviewed(game.notation, game.position.target, game.stand_in_moves)
    if game.mode is Mode.TOGETHER:
        if judged:
            _keep(
                game, moves, judged, *rivalries.on_shared_device(game.mover.browser, game.players)
            )
        return
    # In one order, so that two games that end together cannot each wait for the other's rows.
    for browser, side in sorted((game.players[n].browser, n) for n in game.position.remaining):
        if not browser:
            continue
        friend = game.players[1 - side].browser if judged else ""
        rivalry = rivalries.locked(browser, _opponent_of(game, side), friend)
        result = _keep(game, moves, judged, rivalry, side)
        mentions = (
            Mention(browser=other.browser, result=result, side=place)
            for place, other in enumerate(game.players)
            if other.browser and place != side
        )
        rows.insert(*mentions)
        if judged:
            mistakes.collect(browser, judged.choices(side))


@transaction.atomic(savepoint=False)
def withdraw(game_id: str) -> None:
    """Takes back what `add` counted, for a game that Undo has reopened."""
    results = Result.objects.filter(game_id=game_id)
    counted_in = list(Rivalry.objects.select_for_update().filter(id__in=results.values("rivalry")))
    results.delete()
    for rivalry in counted_in:
        rivalries.recount(rivalry)


def worth_of(game: GameState) -> float | None:
    """The first player's `without_luck`, if two played to the end with no hint or stand-in."""
    is_left_out = game.assisted or game.stand_in_moves
    if is_left_out or game.scored_winner is None or len(game.players) != MIN_PLAYERS:
        return None
    judged = _reviewed(game.notation, game.position.target, game.stand_in_moves)
    return without_luck(judged.cost(0), judged.cost(1))


def side_of(browser: str, game_id: str) -> int | None:
    """This browser's place in the playing order of a game in its record, pruned or not."""
    results = Result.objects.filter(browser=browser, game_id=game_id, on_shared_device=False)
    return next(iter(results.values_list("side", flat=True)), None) if game_id else None


def own_results(browser: str) -> QuerySet[Result]:
    """Newest first."""
    return Result.objects.filter(OWN, browser=browser).order_by("-id")


def recent(browser: str) -> list[Result]:
    return list(Result.objects.filter(browser=browser).order_by("-id")[:RECENT_GAMES])


@transaction.atomic(savepoint=False)
def forget(browser: str) -> None:
    """Deletes its record. In other people's, it becomes a player who typed no name."""
    Result.objects.filter(browser=browser).delete()
    rivalries.forget(browser)
    _take_name_out(browser)
    mistakes.forget(browser)
    daily.forget(browser)


@lru_cache(maxsize=1)  # a room's series and its players' records ask in turn
def _reviewed(played: str, target: int, stand_in_moves: tuple[int, ...]) -> Review:
    return review(notation.parse(played), target, stand_in_moves)


def _keep(
    game: GameState, moves: Sequence[Move], judged: Review | None, rivalry: Rivalry, side: int
) -> Result:
    players = [replace(each, browser="", stand_in=False, wins=0) for each in game.players]
    result = Result.objects.create(
        browser=rivalry.browser,
        opponent=rivalry.opponent,
        rivalry=rivalry,
        won=side == game.scored_winner,
        assisted=game.assisted,
        by_stand_in=_was_played_by_stand_in(game, moves, side),
        on_shared_device=game.mode is Mode.TOGETHER,
        cost=judged.cost(side) if judged else None,
        their_cost=judged.cost(1 - side) if judged else None,
        choices=len(judged.choices(side)) if judged else 0,
        game_id=game.id,
        side=side,
        target=game.position.target,
        players=msgspec.to_builtins(players),
        notation=game.notation,
        stand_in_moves=game.stand_in_moves,
    )
    rivalries.count(rivalry, [result])
    return result


def _take_name_out(browser: str) -> None:
    mentions = Mention.objects.filter(browser=browser)
    found = mentions.select_for_update().values_list("result", "result__players", "side")
    alike = defaultdict(list)  # a year of games with one friend then takes only a few updates
    for result, players, side in found:
        players[side]["name"] = ""
        alike[json.dumps(players)].append(result)
    for players, results in alike.items():
        Result.objects.filter(id__in=results).update(players=json.loads(players))
    mentions.delete()


def _was_played_by_stand_in(game: GameState, moves: Sequence[Move], side: int) -> bool:
    """Whether a stand-in made this side's last move, or most of its moves."""
    stood_in = set(game.stand_in_moves)
    if not stood_in:
        return False
    opening = Position.opening(len(game.players), game.position.target)
    by_stand_in = [
        number in stood_in
        for number, (before, move, _) in enumerate(steps(opening, moves))
        if before.to_move == side and not isinstance(move, Leave)
    ]
    return any(by_stand_in[-1:]) or 2 * sum(by_stand_in) > len(by_stand_in)


def _opponent_of(game: GameState, player: int) -> str:
    keys = [each.computer for index, each in enumerate(game.players) if index != player]
    if not all(keys):
        return ""
    return keys[0] if len(keys) == 1 else COMPUTERS
