from django import forms
from django.utils.translation import gettext_lazy as _

from piggame.web.forms import OptionField, opponent_field, target_field
from rooms.core.forms import NameForm, seat_field

# There is no free-text chat: children play here.
REACTIONS = ("clap", "wow", "laugh", "luck", "oink")
SLOW = "slow"


def _pace_field() -> OptionField:
    problem = _("There is no such pace. Tick Take your time, or leave it empty.")
    return OptionField(problem, {SLOW: _("Take your time")}, "")


class CreateForm(NameForm):
    stands = forms.BooleanField(required=False)
    pace = _pace_field()


class SetUpForm(forms.Form):
    target = target_field()
    starter = seat_field(required=False)


class OptionsForm(forms.Form):
    idle_stand_ins = forms.BooleanField(required=False)
    reactions = forms.BooleanField(required=False)
    pace = _pace_field()


class ComputerForm(forms.Form):
    opponent = opponent_field()


class ReactionForm(forms.Form):
    reaction = forms.ChoiceField(
        choices=[(each, each) for each in REACTIONS],
        error_messages=dict.fromkeys(
            ["required", "invalid_choice"], _("There is no such reaction.")
        ),
    )
