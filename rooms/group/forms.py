from django import forms
from django.utils.translation import gettext_lazy as _

from piggame.engine.group import LENGTHS
from piggame.web.forms import OptionField
from rooms.group.models import Naming, Pace

_NO_DIE = _("That press did not say which move it was for. Reload the page and try again.")
NO_SUCH_NUMBER = _("This class has no game with that number.")


class CreateForm(forms.Form):
    rounds = OptionField(
        _("A group game has 5 or 10 rounds."),
        {length: str(length) for length in LENGTHS},
        LENGTHS[0],
        _("Rounds"),
    )
    names = OptionField(
        _("Choose one of the two ways to get names."),
        {Naming.TYPED: _("Players type them"), Naming.GENERATED: _("The game makes them up")},
        Naming.TYPED,
        _("Names"),
    )
    pace = OptionField(
        _("Choose who rolls the die."),
        {Pace.HOST: _("I roll"), Pace.AUTO: _("The game rolls itself")},
        Pace.HOST,
        _("The die"),
    )


class DieForm(forms.Form):
    """The last die that a player saw."""

    at = forms.IntegerField(error_messages=dict.fromkeys(["required", "invalid"], _NO_DIE))


class GameNumberForm(forms.Form):
    game = forms.IntegerField(
        required=False,
        min_value=1,
        error_messages=dict.fromkeys(["invalid", "min_value"], NO_SUCH_NUMBER),
    )
