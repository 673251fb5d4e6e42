from django import forms
from django.utils.translation import gettext_lazy as _

from piggame.engine.group import LENGTHS
from piggame.web.forms import NameField, OptionField
from rooms.group.models import Naming, Pace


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


class JoinForm(forms.Form):
    name = NameField()


class GameForm(forms.Form):
    game = forms.CharField(required=False)


class SeatForm(forms.Form):
    seat = forms.IntegerField(
        error_messages=dict.fromkeys(["required", "invalid"], _("Choose a player first."))
    )
