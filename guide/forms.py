"""What the guide's forms share. They are sent by GET, so every answer has an address."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from piggame.engine.rules import MAX_AT_TABLE, MAX_PLAYERS, MIN_PLAYERS
from piggame.web.forms import OptionField


class AddressForm(forms.Form):
    """A field that the address leaves out, or leaves blank, takes its initial value."""

    def __init__(self, query: QueryDict) -> None:
        data = query.copy()
        for name, field in self.base_fields.items():
            if field.initial is not None and not query.get(name, "").strip():
                data[name] = str(field.initial)
        super().__init__(data)


def players_field(initial: int) -> OptionField:
    counts = {count: str(count) for count in range(MIN_PLAYERS, MAX_AT_TABLE + 1)}
    return OptionField(
        _("The number of players must be from 2 to 6."), counts, initial, _("Players")
    )


class ScoreSheetForm(AddressForm):
    players = players_field(initial=MAX_PLAYERS)
