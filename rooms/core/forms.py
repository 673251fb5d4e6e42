from django import forms
from django.utils.translation import gettext_lazy as _

from piggame.web.forms import NameField
from rooms.core import codes


def seat_field(*, required: bool = True) -> forms.IntegerField:
    """A member's number."""
    message = _("That is not a seat in this room.")
    return forms.IntegerField(
        required=required, error_messages=dict.fromkeys(["required", "invalid"], message)
    )


class NameForm(forms.Form):
    name = NameField()


class SeatForm(forms.Form):
    seat = seat_field()


class TokenForm(forms.Form):
    token = forms.SlugField()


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
