"""Games that belong to one browser: against the computer, or together on one device."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from msgspec.structs import replace

from piggame.engine.opponents import Opponent
from piggame.game import moves, store
from piggame.game.state import GameState, Moment, Player
from piggame.models import Game, Mode
from piggame.web import names
from piggame.web.refusals import NotAllowed, Refusal


def start_against_computer(browser: str, opponent: Opponent, target: int, starter: int) -> Game:
    seated = [Player(0, "You", browser), Player(1, opponent.name, computer=opponent.key)]
    return store.create(Mode.COMPUTER, seated, target, starter, owner=browser)


def start_together(browser: str, typed_names: Sequence[str], target: int) -> Game:
    seated: list[Player] = []
    for seat, name in enumerate(typed_names):
        seated.append(Player(seat, names.distinct(name, [each.name for each in seated]), browser))
    return store.create(Mode.TOGETHER, seated, target, starter=0, owner=browser)


def play(game_id: str, browser: str, press: moves.Press, moment: Moment) -> GameState:
    with _owned(game_id, browser) as game:
        return moves.play(game, browser, press, moment)


def ask_for_hint(game_id: str, browser: str, moment: Moment) -> GameState:
    with _owned(game_id, browser) as game:
        _require_coach(game)
        moves.require_current(game, moment)
        if game.mover.computer:
            raise Refusal("Hints are for your own turn.")
        return store.save(game, replace(game, hint_at=game.moves, assisted=True))


def show_chances(game_id: str, browser: str, *, shown: bool) -> GameState:
    with _owned(game_id, browser) as game:
        _require_coach(game)
        assisted = game.assisted or (shown and not game.over)
        return store.save(game, replace(game, shows_chances=shown, assisted=assisted))


def rematch(game_id: str, browser: str) -> Game:
    """The same players and target, with the next seat starting."""
    with _owned(game_id, browser) as game:
        if not game.over:
            raise Refusal("Finish this game first.")
        seated = sorted(game.players, key=lambda player: player.seat)
        starter = game.players[1].seat
        return store.create(game.mode, seated, game.position.target, starter, owner=browser)


def as_seen_by(game: GameState, browser: str) -> GameState:
    """A computer game calls its owner "You", which would be wrong for anyone else."""
    if game.mode is not Mode.COMPUTER or game.player_of(browser) is not None:
        return game
    players = (each if each.computer else replace(each, name="Player") for each in game.players)
    return replace(game, players=tuple(players))


def unfinished(browser: str, most: int) -> list[GameState]:
    stored = Game.objects.filter(owner=browser, over=False).order_by("-moved_at")
    return [store.state_of(game) for game in stored[:most]]


def forget(browser: str) -> None:
    Game.objects.filter(owner=browser).delete()


@contextmanager
def _owned(game_id: str, browser: str) -> Iterator[GameState]:
    with transaction.atomic():
        game = store.load(game_id, lock=True)
        if game.mode is Mode.ROOM or game.player_of(browser) is None:
            raise NotAllowed("This game belongs to another browser. You can start one of your own.")
        yield game


def _require_coach(game: GameState) -> None:
    if game.mode is not Mode.COMPUTER:
        raise Refusal("Hints and win chances are for games against the computer.")
