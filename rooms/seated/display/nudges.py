"""The line that one player sends another, with the room's link, to call them back."""

import unicodedata
from collections.abc import Iterable

from django.utils.translation import gettext as _

from piggame.display.players import names_of
from piggame.game.state import GameState
from rooms.seated.display.names import names_in
from rooms.seated.state import SeatedState


def to_move(game: GameState) -> str:
    scores = _scores(zip(names_of(game), game.position.banked, strict=True))
    # Translators: a message to a friend. The scores read like "Ana 34 · Ben 20".
    return _("It’s your turn in Pig! %(scores)s") % {"scores": scores}


def to_the_lobby(room: SeatedState) -> str:
    names, wins = names_in(room), {each.number: room.wins_of(each) for each in room.players}
    if not any(wins.values()):
        # Translators: a message to a friend.
        return _("Ready for a game of Pig?")
    tally = _scores((names[number], won) for number, won in wins.items())
    # Translators: a message to a friend. The tally reads like "Ana 3 · Ben 2".
    return _("Another game of Pig? Wins so far: %(tally)s") % {"tally": tally}


def _scores(scores: Iterable[tuple[str, int]]) -> str:
    return " · ".join(f"{_isolated(name)} {score}" for name, score in scores)


def _isolated(name: str) -> str:
    """A name that is written from the right would draw its score to the wrong side."""
    is_from_right = any(unicodedata.bidirectional(letter) in {"R", "AL"} for letter in name)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if is_from_right else name
