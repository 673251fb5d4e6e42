"""What is done at the board: moves, stand-ins and reactions."""

from django.conf import settings

from piggame.engine.rules import Hold
from piggame.game import moves
from piggame.game.state import GameState
from piggame.web import limits
from piggame.web.clock import has_passed
from rooms.core.rules import own
from rooms.seated.rules import Guest
from rooms.seated.state import SeatedState


def roll(asker: Guest) -> SeatedState:
    return _after_own_move(asker, moves.roll(_game(asker), asker.now))


def hold(asker: Guest) -> SeatedState:
    return _after_own_move(asker, moves.make(_game(asker), Hold(), asker.now))


def move_computer(asker: Guest) -> SeatedState:
    """Every seated page asks for the computer's move. The quickest must not rush the rest."""
    game, now = _game(asker), asker.now
    if not has_passed(settings.PIG_COMPUTER_PAUSE_MS / 1000, since=game.moved_at, now=now):
        return asker.state
    return asker.state.with_game(moves.play_for_computer(game, now), now)


def call_stand_in(asker: Guest) -> SeatedState:
    """Beginner plays for someone who is away or idle, until they take the seat back."""
    return asker.state.with_player(_game(asker).position.to_move, asker.now, stand_in=True)


def take_back(asker: Guest) -> SeatedState:
    place = own(asker).player
    assert place is not None
    return asker.state.with_player(place, asker.now, stand_in=False)


def react(asker: Guest, reaction: str) -> SeatedState:
    limits.REACTIONS.spend(asker.browser)
    return asker.state.with_member(own(asker), reaction=reaction, reacted_at=asker.now)


def _after_own_move(asker: Guest, game: GameState) -> SeatedState:
    room, mover = asker.state.with_game(game, asker.now), own(asker)
    return room.with_member(mover, was_away=False) if mover.was_away else room


def _game(asker: Guest) -> GameState:
    """The rules of each of these have made sure that there is one."""
    assert asker.state.game
    return asker.state.game
