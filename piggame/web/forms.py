from typing import Any

from django import forms

from piggame.engine.opponents import BEGINNER, OPPONENTS
from piggame.engine.rules import DEFAULT_TARGET, MAX_PLAYERS, MIN_PLAYERS, TARGETS
from piggame.web import names


class NameField(forms.CharField):
    def __init__(self, label: str = "Your name") -> None:
        super().__init__(label=label, required=False)

    def to_python(self, value: Any) -> str:
        return names.clean_name(str(value or ""))


class OptionField(forms.TypedChoiceField):
    """One of a few values. A form that leaves it out gets the default."""

    def __init__(
        self, what: str, options: dict[Any, str], default: Any, label: str | None = None
    ) -> None:
        *others, last = options.values()
        super().__init__(
            label=label,
            choices=list(options.items()),
            coerce=int if isinstance(default, int) else str,
            initial=default,
            empty_value=default,
            required=False,
            error_messages={"invalid_choice": f"{what} must be {', '.join(others)} or {last}."},
        )

    def to_python(self, value: Any) -> str:
        return str(value or "").strip().lower()


def target_field() -> OptionField:
    return OptionField(
        "The target", {each: str(each) for each in TARGETS}, DEFAULT_TARGET, "Target"
    )


def opponent_field() -> OptionField:
    options = {key: opponent.name for key, opponent in OPPONENTS.items()}
    return OptionField("The opponent", options, BEGINNER.key)


class ComputerGameForm(forms.Form):
    opponent = opponent_field()
    target = target_field()
    starter = OptionField("The starter", {0: "You", 1: "The computer"}, 0)


class TogetherForm(forms.Form):
    target = target_field()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for number in range(1, MAX_PLAYERS + 1):
            optional = " (optional)" if number > MIN_PLAYERS else ""
            self.fields[f"name_{number}"] = NameField(f"Player {number}{optional}")

    def name_fields(self) -> list[forms.BoundField]:
        return [field for field in self if isinstance(field.field, NameField)]

    def typed_names(self) -> list[str]:
        """The first two always play. The others do if they were named."""
        typed = [self.cleaned_data[field.name] for field in self.name_fields()]
        return typed[:MIN_PLAYERS] + [name for name in typed[MIN_PLAYERS:] if name]


_NO_MOMENT = "A move must name its game and its move count. Reload the page and try again."


class MomentForm(forms.Form):
    game = forms.CharField(error_messages={"required": _NO_MOMENT})
    at = forms.IntegerField(error_messages={"required": _NO_MOMENT, "invalid": _NO_MOMENT})
