from typing import TYPE_CHECKING

from django import forms
from django.utils.translation import gettext_lazy as _

from piggame.engine.group import LENGTHS
from piggame.web.forms import OptionField
from rooms.group.models import Devices, Naming, Pace

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_NO_DIE = _("That press did not say which move it was for. Reload the page and try again.")
NO_SUCH_NUMBER = _("This class has no game with that number.")
NO_SUCH_CONTEST = _("This class has no contest with that number.")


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
    devices = OptionField(
        _("Choose whether the players have devices."),
        {Devices.OWN: _("Each player has one"), Devices.NONE: _("Only the big screen")},
        Devices.OWN,
        _("Devices"),
    )


class DieForm(forms.Form):
    """The last die that a player saw."""

    at = forms.IntegerField(error_messages=dict.fromkeys(["required", "invalid"], _NO_DIE))


def _number_field(problem: "StrOrPromise") -> forms.IntegerField:
    return forms.IntegerField(required=False, error_messages={"invalid": problem})


class GameNumberForm(forms.Form):
    game = _number_field(NO_SUCH_NUMBER)
    beside = _number_field(NO_SUCH_NUMBER)  # the game that a debrief compares it with


class ContestNumberForm(forms.Form):
    contest = _number_field(NO_SUCH_CONTEST)
