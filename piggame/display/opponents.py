"""The computer players, in words."""

from django.utils.translation import gettext_lazy as _

from piggame.engine.opponents import BEGINNER, OPPONENTS, PERFECT, STEADY

_NAMES = {BEGINNER.key: _("Beginner"), STEADY.key: _("Steady"), PERFECT.key: _("Perfect")}


def opponent_name(key: str) -> str:
    """An opponent that has no words here keeps the English ones of its class."""
    return str(_NAMES.get(key) or OPPONENTS[key].name)
