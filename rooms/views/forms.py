from django import forms

from piggame.web.forms import NameField, opponent_field, target_field
from rooms import codes
from rooms.services.reactions import EMOJI


def _seat_field(*, required: bool = True) -> forms.IntegerField:
    message = "That is not a seat in this room."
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
        label="Room code or link", error_messages={"required": "Type the room’s code first."}
    )

    def clean_code(self) -> str:
        if code := codes.read_code(self.cleaned_data["code"]):
            return code
        raise forms.ValidationError(
            f"A room code has {codes.LENGTH} letters and digits, like K7M-4PX-9QA."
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


class ReactionForm(forms.Form):
    reaction = forms.ChoiceField(
        choices=list(EMOJI.items()),
        error_messages=dict.fromkeys(["required", "invalid_choice"], "There is no such reaction."),
    )
