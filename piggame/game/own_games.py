"""Games that belong to one browser: against the computer, or together on one device."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.crypto import salted_hmac
from msgspec.structs import replace

from piggame.actions import writer
from piggame.actions.batch import Batch, lock_revised
from piggame.engine.opponents import BEGINNER, OPPONENTS, Opponent
from piggame.engine.rules import DEFAULT_TARGET
from piggame.game import store
from piggame.game.state import GameState, Player
from piggame.models import Game, Mode
from piggame.web import names


class LastChoice(NamedTuple):
    """What Play computer starts, unless it is told otherwise. The opponent is given by key."""

    opponent: str = BEGINNER.key
    target: int = DEFAULT_TARGET


class OwnGames:
    lock_order = 0

    def lock(self, known: Mapping[str, GameState | None]) -> dict[str, GameState]:
        return lock_revised(Game, "id", known, store.load)

    def save(self, before: GameState, after: GameState) -> GameState:
        if after.id != before.id:
            store.add(after, after.owner)
            return before
        after = replace(after, revision=before.revision + 1)
        store.save(before, after)
        return after


OWN_GAMES = OwnGames()


def start_against_computer(
    browser: str,
    opponent: Opponent,
    target: int,
    starter: int,
    *,
    hints: bool = False,
    page: str = "",
) -> GameState:
    seated = [Player(0, "", browser), Player(1, opponent.name, computer=opponent.key)]
    return _start(page, Mode.COMPUTER, seated, target, starter, shows_hints=hints, assisted=hints)


def start_together(
    browser: str, typed_names: Sequence[str], target: int, *, own_die: bool = False, page: str = ""
) -> GameState:
    seated: list[Player] = []
    for seat, typed in enumerate(typed_names):
        name = typed and names.distinct(typed, [each.name for each in seated])
        seated.append(Player(seat, name, browser))
    return _start(page, Mode.TOGETHER, seated, target, 0, own_die=own_die)


def rematch_of(game: GameState, now: datetime) -> GameState:
    """The same players and target, with the next seat starting. A game has only one."""
    players = [replace(each, wins=game.wins_of(n)) for n, each in enumerate(game.players)]
    following = GameState.opening(game.mode, players, game.position.target, 1, now)
    return replace(
        following,
        id=_id_for(repr(game.moment)),  # not the id alone: after an Undo, someone else may win
        own_die=game.own_die,
        shows_hints=game.shows_hints,
        assisted=game.shows_hints,
    )


def latest_rematch(game: GameState) -> str:
    """The game that a run of rematches has reached."""
    while game.over and (stored := Game.objects.filter(id=_id_for(repr(game.moment))).first()):
        game = store.state_of(stored)
    return game.id


def unfinished(browser: str, most: int) -> list[GameState]:
    """The games that can be carried on, the most recently played first."""
    stored = Game.objects.filter(owner=browser, over=False).order_by("-moved_at")
    return [store.state_of(game) for game in stored[:most]]


def last_choice(browser: str) -> LastChoice:
    game = _latest(browser, Mode.COMPUTER)
    if game is None:
        return LastChoice()
    known = (each["computer"] for each in game.players if each["computer"] in OPPONENTS)
    return LastChoice(next(known, BEGINNER.key), game.target)


def last_names(browser: str) -> list[str]:
    """What was typed for this browser's latest game together, in seat order."""
    game = _latest(browser, Mode.TOGETHER)
    seated = sorted(game.players, key=lambda each: each["seat"]) if game else []
    return [each["name"] for each in seated]


def forget(browser: str) -> None:
    Game.objects.filter(owner=browser).delete()


def _start(
    page: str, mode: Mode, seated: Sequence[Player], target: int, starter: int, **options: bool
) -> GameState:
    """The same choices from the same drawing of a `page` make one game, until it is over."""

    def start(_: Batch) -> GameState:
        now = timezone.now()
        fresh = replace(GameState.opening(mode, seated, target, starter, now), **options)
        # Games played before the clock was set back must not stay "the latest".
        later = Game.objects.filter(owner=fresh.owner, moved_at__gt=now)
        later.update(moved_at=now - timedelta(milliseconds=1))
        key = repr((page or fresh.id, seated, target, starter, options))
        while (game := store.add(replace(fresh, id=_id_for(key)), fresh.owner)).over:
            key += game.id
        return game

    return writer.write(start)


def _id_for(key: str) -> str:
    return salted_hmac("piggame.game.store", key, algorithm="sha256").hexdigest()[:16]


def _latest(browser: str, mode: Mode) -> Game | None:
    return Game.objects.filter(owner=browser, mode=mode).order_by("-moved_at").first()
