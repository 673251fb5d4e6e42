"""What a game's players are called. A typed name is shown as typed; any other is worded here."""

from collections.abc import Sequence
from functools import lru_cache

from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from piggame.display.opponents import opponent_name
from piggame.game.state import GameState, Player
from piggame.models import Mode
from piggame.web.names import distinct

_DEFAULT_NAMES = (
    # Translators: a pet name for a pig, given to a player who typed none. Keep it short.
    gettext_lazy("Truffle"),
    # Translators: a pet name for a pig.
    gettext_lazy("Clover"),
    # Translators: a pet name for a pig.
    gettext_lazy("Acorn"),
    # Translators: a pet name for a pig.
    gettext_lazy("Biscuit"),
    # Translators: a pet name for a pig.
    gettext_lazy("Pickle"),
    # Translators: a pet name for a pig.
    gettext_lazy("Pudding"),
)


def names_of(game: GameState, browser: str = "") -> tuple[str, ...]:
    """In playing order. Against the computer the one person is "You", but only to themself."""
    if game.mode is not Mode.COMPUTER:
        return names_for(game.players)
    person = _("Player") if not browser or game.player_of(browser) is None else _("You")
    return tuple(opponent_name(each.computer) if each.computer else person for each in game.players)


def names_for(players: tuple[Player, ...]) -> tuple[str, ...]:
    """A name for each, and no two alike."""
    return _names(get_language(), players)


def default_name(alias: int) -> str:
    return str(_DEFAULT_NAMES[alias % len(_DEFAULT_NAMES)])


@lru_cache(maxsize=2048)
def _names(_language: str, players: Sequence[Player]) -> tuple[str, ...]:
    by_seat = {each.seat: each.name for each in players if each.name and not each.computer}
    for player in sorted(players, key=lambda each: each.seat):
        if player.seat not in by_seat:
            name = opponent_name(player.computer) if player.computer else default_name(player.alias)
            by_seat[player.seat] = distinct(name, by_seat.values())
    return tuple(by_seat[each.seat] for each in players)
