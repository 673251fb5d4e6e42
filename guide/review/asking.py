"""What we say when a typed text is no game, or is more than one."""

from itertools import count
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from markupsafe import Markup

from guide.review.played import PlayedGame
from piggame.display.figures import number
from piggame.display.html import isolated, sentence
from piggame.engine.history import Line
from piggame.engine.reading.faults import Cause, Unreadable

_TURNS_SHOWN = 4

_SENTENCES = {
    Cause.TOO_MUCH_TEXT: _("This text is too long: the most is %(most)s characters."),
    Cause.TOO_MANY_MOVES: _("This game is too long: the most is %(most)s moves."),
    Cause.TOO_MANY_PLAYERS: _("This names too many players: the most is %(most)s."),
    Cause.NO_ROLLS: _("Turn 1 has no rolls. Type the dice as they fell."),
    Cause.ONLY_TOTALS: _("These look like totals. To tell luck from skill, we need every roll."),
    Cause.UNKNOWN_WORD: _(
        "Turn %(turn)s has “%(text)s”, which is not a roll or a hold. "
        "If it is a name, put a colon after it."
    ),
    Cause.NO_SUCH_FACE: _("Turn %(turn)s has “%(text)s”, but a die shows only 1 to 6."),
    Cause.WRONG_TOTAL: _(
        "Turn %(turn)s is totalled as %(text)s, but it makes %(points)s, for a score of %(score)s."
    ),
    Cause.WRONG_SCORE: _("This gives %(name)s a score of %(text)s, but the dice make %(score)s."),
    Cause.WRONG_ROUND: _("The number %(text)s is out of order. Check that no turn is missing."),
    Cause.NO_HOLD: _(
        "Turn %(turn)s stops on a %(face)s with no hold. "
        "Add “hold” if it was banked, or the 1 that ended it."
    ),
    Cause.NOTHING_TO_HOLD: _("Turn %(turn)s starts with a hold, but there is nothing to hold yet."),
    Cause.HOLD_AFTER_BUST: _("Turn %(turn)s has a hold after a 1, but a 1 leaves nothing to hold."),
    Cause.ROLL_AFTER_BUST: _("Turn %(turn)s goes on after a 1, but a 1 ends the turn."),
    Cause.OUT_OF_TURN: _(
        "Turn %(turn)s is marked “%(name)s”, but it belongs to player %(player)s of %(players)s. "
        "Check the names, and that no turn is missing."
    ),
    Cause.UNEVEN_ROW: _("This row does not have one turn for each player."),
    Cause.NO_SUCH_PLAYER: _("In turn %(turn)s player %(player)s leaves, but is not in the game."),
    Cause.NOT_WON: _("The dice do not show this win. Check that the target was %(target)s."),
    Cause.ALREADY_WON: _(
        "Turn %(turn)s comes after the game is over: it was won in turn %(won_in)s. "
        "Check that the target was %(target)s."
    ),
    Cause.ALREADY_FORFEITED: _(
        "Turn %(turn)s comes after the game is over: only one player was left."
    ),
}


class Option(NamedTuple):
    """One answer to "which game was it?". A game that was written as totals has no moves."""

    game: PlayedGame
    scores: tuple[int, ...]
    url: str
    first_turn: int = 1
    lines: tuple[Line, ...] = ()


def explain(fault: Unreadable) -> Markup:
    values = {
        key: isolated(value) if isinstance(value, str) else number(value)
        for key, value in fault.values.items()
    }
    return sentence(str(_SENTENCES[fault.cause]), turn=fault.turn, **values)


def side_by_side(options: list[Option]) -> list[Option]:
    """Each with a few of its turns, from the first on which the games differ."""
    games = [option.game.lines for option in options if option.game.moves]
    shortest = min(map(len, games))
    differ = (at for at in count() if at == shortest or len({g[at].turn for g in games}) > 1)
    start = max(0, min(next(differ), shortest - 1)) if len(games) > 1 else 0
    shown = slice(start, start + _TURNS_SHOWN)
    return [
        option._replace(first_turn=start + 1, lines=tuple(option.game.lines[shown]))
        for option in options
    ]
