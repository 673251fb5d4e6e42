"""The computer players, in words. One that has no words here keeps the English of its class."""

from django.utils.translation import gettext_lazy as _

from piggame.display.figures import percent
from piggame.engine.opponents import BEGINNER, OPPONENTS, PERFECT, STEADY, Fact, Opponent, Statement
from piggame.engine.rules import DEFAULT_TARGET

_NAMES = {BEGINNER.key: _("Beginner"), STEADY.key: _("Steady"), PERFECT.key: _("Perfect")}
_CHARACTERS = {
    BEGINNER.key: _("Easy: start here"),
    STEADY.key: _("Harder: watches the score"),
    PERFECT.key: _("Hardest: never slips"),
}
_SENTENCES = {
    Fact.HOLDS_AT: _("Holds at %(points)s, or when holding wins."),
    Fact.KEEPS_PACE: _(
        "Holds at 21, plus 1 for every 8 points it is behind (less when ahead). "
        "Once anyone has %(points)s of %(target)s, it rolls until holding wins."
    ),
    Fact.PLAYS_BEST: _(
        "Always makes the choice with the best chance to win. Two-player games only."
    ),
    Fact.REACHED_TARGET: _("That reaches the target."),
    Fact.REACHED_LIMIT: _("It always holds at %(points)s or more."),
    Fact.KEPT_PACE: _("At this score, %(points)s keeps pace."),
    Fact.BEST_CHANCE: _("Holding leaves its best chance, %(chance)s."),
}


def opponent_name(key: str) -> str:
    return str(_NAMES.get(key) or OPPONENTS[key].name)


def opponent_character(key: str) -> str:
    """A few words to choose it by."""
    return str(_CHARACTERS.get(key) or opponent_rule(OPPONENTS[key], DEFAULT_TARGET))


def opponent_rule(opponent: Opponent, target: int) -> str:
    return worded(opponent.rule(target))


def worded(said: str) -> str:
    """An opponent's rule or reason, as plain text in the active language."""
    if not isinstance(said, Statement):
        return said
    values = {
        name: percent(value, 0) if name == "chance" else value
        for name, value in said.values.items()
    }
    return str(_SENTENCES[said.fact] % values)
