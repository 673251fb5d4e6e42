"""Everything that can be done in a game that belongs to one browser."""

from functools import partial

from django import forms
from msgspec.structs import replace

from piggame.actions.table import Action, Asker, Pin, Table
from piggame.engine.rules import Hold
from piggame.game import moves, own_games, permissions
from piggame.game.causes import GameCause
from piggame.game.state import GameState
from piggame.models import Mode
from piggame.web.forms import NO_FACE
from piggame.web.refusals import NotAllowed, Refusal

Owner = Asker[GameState]


class FaceForm(forms.Form):
    face = forms.IntegerField(required=False, error_messages={"invalid": NO_FACE})


# Who


def _owner(asker: Owner) -> Refusal | None:
    game = asker.state
    is_owner = game.mode is not Mode.ROOM and game.player_of(asker.browser) is not None
    return None if is_owner else NotAllowed(GameCause.NOT_YOUR_GAME)


def _to_move(asker: Owner) -> Refusal | None:
    return permissions.why_not_roll(asker.state, asker.browser)


def _has_rolled(asker: Owner) -> Refusal | None:
    return permissions.why_not_hold(asker.state, asker.browser)


def _computer_to_move(asker: Owner) -> Refusal | None:
    return permissions.why_not_continue(asker.state)


def _keeps_score(asker: Owner) -> Refusal | None:
    if not asker.state.own_die:
        return Refusal(GameCause.SITE_ROLLS)
    return None if asker.state.moves else Refusal(GameCause.NOTHING_TO_UNDO)


def _coached(asker: Owner) -> Refusal | None:
    return None if asker.state.mode is Mode.COMPUTER else Refusal(GameCause.NO_COACH)


def _after_the_end(asker: Owner) -> Refusal | None:
    return None if asker.state.over else Refusal(GameCause.NOT_OVER)


# What


def _roll(asker: Owner, face: int | None) -> GameState:
    return moves.roll(asker.state, asker.now, face)


def _hold(asker: Owner) -> GameState:
    return moves.make(asker.state, Hold(), asker.now)


def _continue(asker: Owner) -> GameState:
    return moves.play_for_computer(asker.state, asker.now)


def _undo(asker: Owner) -> GameState:
    return moves.undo(asker.state, asker.now)


def _hint(asker: Owner) -> GameState:
    return replace(asker.state, hint_at=asker.state.moves, assisted=True)


def _coach(asker: Owner, **shown: object) -> GameState:
    game = replace(asker.state, **shown)
    is_helped = (game.shows_hints or game.shows_chances) and not game.over
    return replace(game, assisted=game.assisted or is_helped)


def _rematch(asker: Owner) -> GameState:
    return own_games.rematch_of(asker.state, asker.now)


ACTIONS: Table[GameState] = {
    "roll": Action(_roll, (_owner, _to_move), FaceForm, pin=Pin.MOMENT),
    "hold": Action(_hold, (_owner, _has_rolled), pin=Pin.MOMENT),
    "continue": Action(_continue, (_owner, _computer_to_move), pin=Pin.MOMENT, is_step=True),
    "undo": Action(_undo, (_owner, _keeps_score), pin=Pin.MOMENT),
    "hint": Action(_hint, (_owner, _coached, _to_move), pin=Pin.MOMENT),
    "show_hints": Action(partial(_coach, shows_hints=True, hint_at=None), (_owner, _coached)),
    "hide_hints": Action(partial(_coach, shows_hints=False, hint_at=None), (_owner, _coached)),
    "show_chances": Action(partial(_coach, shows_chances=True), (_owner, _coached)),
    "hide_chances": Action(partial(_coach, shows_chances=False), (_owner, _coached)),
    "rematch": Action(_rematch, (_owner, _after_the_end)),
}
