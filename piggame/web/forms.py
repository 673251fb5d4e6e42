from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.translation import gettext_lazy as _

from piggame.engine.opponents import BEGINNER, OPPONENTS, is_opponent
from piggame.engine.rules import DEFAULT_TARGET, MAX_AT_TABLE, MIN_PLAYERS, TARGETS
from piggame.web import names

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

NO_FACE = _("Tap the face that your die shows, from 1 to 6.")
_YOUR_NAME = _("Your name")


class NameField(forms.CharField):
    def __init__(self, label: "StrOrPromise" = _YOUR_NAME) -> None:
        super().__init__(label=label, required=False)

    def to_python(self, value: Any) -> str:
        return names.clean_name(str(value or ""))


class OptionField(forms.TypedChoiceField):
    """One of a few values. A form that leaves it out gets the default.

    `problem` is the whole sentence for any other value.
    """

    def __init__(
        self,
        problem: "StrOrPromise",
        options: Mapping[Any, "StrOrPromise"],
        default: Any,
        label: "StrOrPromise | None" = None,
    ) -> None:
        super().__init__(
            label=label,
            choices=list(options.items()),
            coerce=int if isinstance(default, int) else str,
            initial=default,
            empty_value=default,
            required=False,
            error_messages={"invalid_choice": problem},
        )

    def to_python(self, value: Any) -> str:
        return str(value or "").strip().lower()


def target_field() -> OptionField:
    options = {each: str(each) for each in TARGETS}
    return OptionField(_("The target must be 30, 50 or 100."), options, DEFAULT_TARGET, _("Target"))


def opponent_field(kind: type[OptionField] = OptionField) -> OptionField:
    problem = _("There is no such opponent. Try Piglet, Beginner, Steady or Perfect.")
    return kind(problem, {key: key for key in OPPONENTS}, BEGINNER.key)


class OpponentOrDesignField(OptionField):
    def valid_value(self, value: str) -> bool:
        return is_opponent(value)


class ComputerGameForm(forms.Form):
    opponent = opponent_field(OpponentOrDesignField)
    target = target_field()
    starter = OptionField(
        _("Either you or the computer must start."), {0: _("You"), 1: _("The computer")}, 0
    )
    hints = forms.BooleanField(required=False)


class TogetherForm(forms.Form):
    target = target_field()
    die = OptionField(
        _("The die must be the one on screen, or your own."),
        {"site": _("On screen"), "own": _("Our own die")},
        "site",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for number in range(1, MAX_AT_TABLE + 1):
            self.fields[f"name_{number}"] = NameField(_("Player %(number)s") % {"number": number})

    def name_fields(self) -> list[forms.BoundField]:
        return [field for field in self if isinstance(field.field, NameField)]

    def typed_names(self) -> list[str]:
        """The first two always play. The others do if they were named."""
        typed = [self.cleaned_data[field.name] for field in self.name_fields()]
        return typed[:MIN_PLAYERS] + [name for name in typed[MIN_PLAYERS:] if name]
