"""The computer players, in words. One that has no words here keeps the English of its class."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from piggame.display.designs import design_sentence
from piggame.display.figures import percent
from piggame.engine import opponents
from piggame.engine.opponents import (
    BEGINNER,
    PERFECT,
    PIGLET,
    STEADY,
    Design,
    Fact,
    Opponent,
    Statement,
)
from piggame.engine.rules import DEFAULT_TARGET

_NAMES = {
    # Translators: the name of the gentlest computer player, a baby pig.
    PIGLET.key: _("Piglet"),
    BEGINNER.key: _("Beginner"),
    STEADY.key: _("Steady"),
    PERFECT.key: _("Perfect"),
}
_CHARACTERS = {
    PIGLET.key: _("Easy: for small children"),
    BEGINNER.key: _("Medium: a fair match"),
    STEADY.key: _("Hard: watches the score"),
    PERFECT.key: _("Hardest: only luck beats it"),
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
    opponent = opponents.opponent(key)
    if isinstance(opponent, Design):
        # Translators: the name of a computer player that follows a strategy which someone designed.
        return str(_("Robot"))
    return str(_NAMES.get(key) or opponent.name)


def opponent_character(key: str) -> str:
    """A few words to choose it by."""
    return str(_CHARACTERS.get(key) or opponent_rule(opponents.opponent(key), DEFAULT_TARGET))


def opponent_rule(opponent: Opponent, target: int) -> str:
    return worded(opponent.rule(target))


def worded(said: Statement | str) -> str:
    """An opponent's rule or reason, as plain text in the active language."""
    match said:
        case str():
            return said
        case Statement(Fact.DESIGNED, parts):
            return design_sentence(Design(**{name: int(value) for name, value in parts.items()}))
        case Statement(Fact.ROLLED_ENOUGH, values):
            rolls = int(values["rolls"])
            sentence = ngettext(
                "It holds after %(rolls)s roll.", "It holds after %(rolls)s rolls.", rolls
            )
            return sentence % values
        case Statement(Fact.BEST_CHANCE, values):
            return str(_SENTENCES[said.fact] % {"chance": percent(values["chance"], 0)})
        case _:
            return str(_SENTENCES[said.fact] % said.values)
