"""What the guide's forms share. They are sent by GET, so every answer has an address."""

from typing import Any

from django import forms
from django.http import QueryDict

from piggame.engine.rules import DEFAULT_TARGET, MAX_PLAYERS, MIN_PLAYERS, TARGETS

PLAYER_COUNTS = range(MIN_PLAYERS, MAX_PLAYERS + 1)


class AddressForm(forms.Form):
    """A field that the address leaves out, or leaves blank, takes its initial value."""

    def __init__(self, query: QueryDict) -> None:
        data = query.copy()
        for name, field in self.base_fields.items():
            if field.initial is not None and not query.get(name, "").strip():
                data[name] = str(field.initial)
        super().__init__(data)


class NumberChoice(forms.TypedChoiceField):
    def __init__(self, numbers: tuple[int, ...], subject: str, **options: Any) -> None:
        *others, last = numbers
        message = f"{subject} must be {', '.join(map(str, others))} or {last}."
        super().__init__(
            choices=[(number, str(number)) for number in numbers],
            coerce=int,
            error_messages={"invalid_choice": message},
            **options,
        )


def target_field() -> NumberChoice:
    return NumberChoice(TARGETS, "The target", label="Target", initial=DEFAULT_TARGET)


def players_field(initial: int) -> NumberChoice:
    counts = tuple(PLAYER_COUNTS)
    return NumberChoice(counts, "The number of players", label="Players", initial=initial)


class ScoreSheetForm(AddressForm):
    players = players_field(initial=MAX_PLAYERS)
