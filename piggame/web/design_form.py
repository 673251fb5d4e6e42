"""The four parts of a designed strategy, as fields. templates/piggame/design.html draws them."""

from dataclasses import asdict, fields
from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.translation import gettext_lazy as _

from piggame.engine.opponents import PART_VALUES, Design

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

PARTS = tuple(part.name for part in fields(Design))


class PartField(forms.IntegerField):
    """Blank, like 0, turns the part off. `problem` is the whole sentence for a wrong value."""

    def __init__(self, problem: "StrOrPromise") -> None:
        super().__init__(min_value=PART_VALUES[0], max_value=PART_VALUES[-1], required=False)
        self.problem = problem

    def clean(self, value: Any) -> int:
        try:
            return super().clean(str(value or "").strip()) or 0
        except forms.ValidationError:
            raise forms.ValidationError(self.problem, "invalid", {"high": self.max_value}) from None


class DesignForm(forms.Form):
    hold_at = PartField(_("The total to hold at must be a whole number from 0 to %(high)s."))
    rolls = PartField(_("The number of rolls must be a whole number from 0 to %(high)s."))
    chase = PartField(_("The points behind must be a whole number from 0 to %(high)s."))
    race_from = PartField(_("The score to race from must be a whole number from 0 to %(high)s."))

    @classmethod
    def showing(cls, design: Design) -> "DesignForm":
        return cls(initial=asdict(design))

    def design(self) -> Design:
        """Of a valid form."""
        return Design(**{part: self.cleaned_data[part] for part in PARTS})
