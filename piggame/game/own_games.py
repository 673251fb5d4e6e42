"""Games that belong to one browser: against the computer, or together on one device."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from piggame.engine.opponents import BEGINNER, OPPONENTS, Opponent
from piggame.engine.rules import DEFAULT_TARGET
from piggame.game import moves, permissions, store
from piggame.game.state import GameState, Moment, Player
from piggame.models import Game, Mode
from piggame.web import names


class Usual(NamedTuple):
    """What Play computer starts, unless it is told otherwise. The opponent is given by key."""

    opponent: str = BEGINNER.key
    target: int = DEFAULT_TARGET


def start_against_computer(
    browser: str,
    opponent: Opponent,
    target: int,
    starter: int,
    *,
    hints: bool = False,
    page: str = "",
) -> Game:
    seated = [Player(0, "", browser), Player(1, opponent.name, computer=opponent.key)]
    help_given = {"shows_hints": hints, "assisted": hints}
    return _start(browser, page, Mode.COMPUTER, seated, target, starter, **help_given)


def start_together(
    browser: str, typed_names: Sequence[str], target: int, *, own_die: bool = False, page: str = ""
) -> Game:
    seated: list[Player] = []
    for seat, typed in enumerate(typed_names):
        name = typed and names.distinct(typed, [each.name for each in seated])
        seated.append(Player(seat, name, browser))
    return _start(browser, page, Mode.TOGETHER, seated, target, 0, own_die=own_die)


def rematch(game_id: str, browser: str) -> Game:
    """The same players and target, with the next seat starting.

    A game has one rematch, so asking again leads to the game that the run has reached.
    """
    game = store.load(game_id)
    permissions.require(permissions.why_not_rematch(game, browser))
    while True:
        players = (replace(each, wins=game.wins_of(n)) for n, each in enumerate(game.players))
        following = store.create(
            game.mode,
            sorted(players, key=lambda player: player.seat),
            game.position.target,
            starter=game.players[1].seat,
            key=repr(game.moment),  # not the id alone: after an Undo, someone else may win
            owner=browser,
            own_die=game.own_die,
        )
        if not following.over:
            return following
        game = store.state_of(following)


def play(
    game_id: str, browser: str, press: moves.Press, moment: Moment, face: int | None = None
) -> GameState:
    with _owned(game_id, browser) as game:
        return moves.play(game, browser, press, moment, face)


def ask_for_hint(game_id: str, browser: str, moment: Moment) -> GameState:
    with _owned(game_id, browser) as game:
        moves.require_current(game, moment)
        permissions.require(permissions.why_not_hint(game, browser))
        return store.save(game, replace(game, hint_at=game.moves, assisted=True))


def show_hints(game_id: str, browser: str, *, shown: bool) -> GameState:
    with _owned(game_id, browser) as game:
        return _coach(game, browser, replace(game, shows_hints=shown, hint_at=None))


def show_chances(game_id: str, browser: str, *, shown: bool) -> GameState:
    with _owned(game_id, browser) as game:
        return _coach(game, browser, replace(game, shows_chances=shown))


def unfinished(browser: str, most: int) -> list[GameState]:
    """The games that can be carried on, the most recently played first."""
    stored = Game.objects.filter(owner=browser, over=False).order_by("-moved_at")
    return [store.state_of(game) for game in stored[:most]]


def usual(browser: str) -> Usual:
    game = _latest(browser, Mode.COMPUTER)
    if game is None:
        return Usual()
    known = (each["computer"] for each in game.players if each["computer"] in OPPONENTS)
    return Usual(next(known, BEGINNER.key), game.target)


def usual_names(browser: str) -> list[str]:
    """What was typed for this browser's latest game together, in seat order."""
    game = _latest(browser, Mode.TOGETHER)
    seated = sorted(game.players, key=lambda each: each["seat"]) if game else []
    return [each["name"] for each in seated]


def forget(browser: str) -> None:
    Game.objects.filter(owner=browser).delete()


def _start(
    browser: str,
    page: str,
    mode: Mode,
    seated: Sequence[Player],
    target: int,
    starter: int,
    **options: bool,
) -> Game:
    """The same choices from the same drawing of a `page` make one game, until it is over."""
    # Games played before the clock was set back must not stay "the latest".
    just_now = timezone.now() - timedelta(milliseconds=1)
    Game.objects.filter(owner=browser, moved_at__gt=timezone.now()).update(moved_at=just_now)
    key = page and repr((page, seated, target, starter, options))
    while True:
        game = store.create(mode, seated, target, starter, key=key, owner=browser, **options)
        if not game.over:
            return game
        key += game.id


def _latest(browser: str, mode: Mode) -> Game | None:
    return Game.objects.filter(owner=browser, mode=mode).order_by("-moved_at").first()


def _coach(game: GameState, browser: str, coached: GameState) -> GameState:
    permissions.require(permissions.why_not_coach(game, browser))
    is_helped = (coached.shows_hints or coached.shows_chances) and not game.over
    return store.save(game, replace(coached, assisted=game.assisted or is_helped))


@contextmanager
def _owned(game_id: str, browser: str) -> Iterator[GameState]:
    with transaction.atomic():
        game = store.load(game_id, lock=True)
        permissions.require(permissions.why_not_own(game, browser))
        yield game
