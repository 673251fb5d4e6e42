from django import forms
from django.utils.translation import gettext_lazy as _

from piggame.web.forms import NameField, opponent_field, target_field
from rooms import codes
from rooms.services.reactions import REACTIONS


def _seat_field(*, required: bool = True) -> forms.IntegerField:
    message = _("That is not a seat in this room.")
    return forms.IntegerField(
        required=required,
        min_value=1,
        max_value=2**62,
        error_messages=dict.fromkeys(["required", "invalid", "min_value", "max_value"], message),
    )


class NameForm(forms.Form):
    name = NameField()


class CreateForm(NameForm):
    stands = forms.BooleanField(required=False)


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Code or link"), error_messages={"required": _("Type the code first.")}
    )

    def clean_code(self) -> str:
        if code := codes.read_code(self.cleaned_data["code"]):
            return code
        raise forms.ValidationError(
            _("A code has %(length)s letters and digits, like %(example)s."),
            params={"length": codes.LENGTH, "example": codes.EXAMPLE},
        )


class SeatForm(forms.Form):
    seat = _seat_field()


class SetUpForm(forms.Form):
    target = target_field()
    starter = _seat_field(required=False)


class OptionsForm(forms.Form):
    idle_stand_ins = forms.BooleanField(required=False)
    reactions = forms.BooleanField(required=False)


class ComputerForm(forms.Form):
    opponent = opponent_field()
    computers = forms.IntegerField(required=False)


class RematchForm(forms.Form):
    game = forms.CharField(required=False)


class ReactionForm(forms.Form):
    reaction = forms.ChoiceField(
        choices=[(each, each) for each in REACTIONS],
        error_messages=dict.fromkeys(
            ["required", "invalid_choice"], _("There is no such reaction.")
        ),
    )
