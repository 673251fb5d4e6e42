"""A browser's record of finished games."""

from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet

from piggame.engine import notation
from piggame.engine.review import review
from piggame.engine.rules import Leave, Move, Position, steps
from piggame.game import daily, mistakes
from piggame.game.state import GameState
from piggame.models import Mode, Result

RECENT_GAMES = 20
COMPUTERS = "computers"  # stored in place of an opponent's key, when there were several


@dataclass(frozen=True)
class Tally:
    opponent: str  # as in Result
    wins: int
    losses: int
    assisted: int


def add(game: GameState) -> None:
    """Counts a finished game for each browser in it. A shared device has no side."""
    if game.scored_winner is None or game.mode not in {Mode.COMPUTER, Mode.ROOM}:
        return
    moves, target = notation.parse(game.notation), game.position.target
    judged = review(moves, target, game.stand_in_moves) if len(game.players) == 2 else None
    players = [
        {"seat": each.seat, "name": each.name, "computer": each.computer, "pet": each.pet}
        for each in game.players
    ]
    for side in game.position.remaining:
        if not (browser := game.players[side].browser):
            continue
        Result.objects.create(
            browser=browser,
            opponent=_opponent_of(game, side),
            won=side == game.scored_winner,
            assisted=game.assisted,
            by_stand_in=_was_played_by_stand_in(game, moves, side),
            cost=judged.cost(side) if judged else None,
            choices=len(judged.choices(side)) if judged else 0,
            game_id=game.id,
            side=side,
            target=target,
            players=players,
            notation=game.notation,
            stand_in_moves=game.stand_in_moves,
        )
        if judged:
            mistakes.collect(browser, judged.choices(side))


def withdraw(game_id: str) -> None:
    """Takes back what `add` counted, for a game that Undo has reopened."""
    Result.objects.filter(game_id=game_id).delete()


def side_of(browser: str, game_id: str) -> int | None:
    """This browser's place in the playing order of a game in its record, pruned or not."""
    sides = Result.objects.filter(browser=browser, game_id=game_id).values_list("side", flat=True)
    return sides.first()


def own_results(browser: str) -> QuerySet[Result]:
    """Newest first. What a stand-in won or lost is not the player's own."""
    return Result.objects.filter(browser=browser, by_stand_in=False).order_by("-id")


def tallies(browser: str) -> list[Tally]:
    rows = (
        own_results(browser)
        .values_list("opponent")
        .annotate(
            wins=Count("id", filter=Q(won=True)),
            losses=Count("id", filter=Q(won=False)),
            helped=Count("id", filter=Q(assisted=True)),
        )
        .order_by("opponent")
    )
    return [Tally(*row) for row in rows]


def recent(browser: str) -> list[Result]:
    return list(Result.objects.filter(browser=browser).order_by("-id")[:RECENT_GAMES])


def forget(browser: str) -> None:
    Result.objects.filter(browser=browser).delete()
    mistakes.forget(browser)
    daily.forget(browser)


def _was_played_by_stand_in(game: GameState, moves: list[Move], side: int) -> bool:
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
