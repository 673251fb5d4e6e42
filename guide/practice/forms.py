from django import forms
from django.utils.translation import gettext_lazy as _

ROLL, HOLD, NEXT = "roll", "hold", "next"


class PressForm(forms.Form):
    do = forms.ChoiceField(
        choices=[(each, each) for each in (ROLL, HOLD, NEXT)],
        error_messages=dict.fromkeys(("required", "invalid_choice"), _("Choose Roll or Hold.")),
    )
