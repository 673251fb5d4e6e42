from typing import Any

from django import forms
from django.conf import settings

from guide.forms import AddressForm, players_field
from guide.review.played import PlayedGame
from piggame.engine import typed
from piggame.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Position
from piggame.web.forms import target_field
from piggame.web.names import clean_name


class NamesField(forms.Field):
    """`name` repeats in the address, in playing order. A blank one keeps its place."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: list[str] | None) -> list[str]:
        return [clean_name(name) for name in (value or [])[:MAX_PLAYERS]]


class MoveNumbersField(forms.CharField):
    def clean(self, value: Any) -> frozenset[int]:
        try:
            return frozenset(map(int, super().clean(value).replace(",", " ").split()))
        except ValueError:
            message = "The link’s list of stand-in moves is damaged. Review the game without it."
            raise forms.ValidationError(message) from None


class ReviewForm(AddressForm):
    game = forms.CharField(label="Rolls and holds", required=False)
    target = target_field()
    players = players_field(initial=MIN_PLAYERS)
    name = NamesField(required=False)
    stand_in = MoveNumbersField(required=False)

    def clean(self) -> dict[str, Any]:
        if not self.errors and self.cleaned_data["game"]:
            try:
                self.cleaned_data["played"] = self._read_game()
            except typed.ImpossibleGame as error:
                self.add_error("game", str(error))
        return self.cleaned_data

    def _read_game(self) -> PlayedGame:
        data = self.cleaned_data
        opening = Position.opening(data["players"], data["target"])
        moves = typed.read(data["game"], opening, settings.PIG_MAX_MOVES)
        if not moves:
            raise typed.ImpossibleGame("Turn 1 has no rolls. Type the dice as they fell.")
        names = data["name"]
        if not any(names):
            names = self.fields["name"].clean(typed.names_in(data["game"]))
        return PlayedGame(opening, moves, names, data["stand_in"])

    def played(self) -> PlayedGame | None:
        """The game to review: None when there is none yet, or when it cannot be read."""
        return self.cleaned_data.get("played") if self.is_valid() else None

    def typed_names(self) -> list[str]:
        """One for each of the form's name boxes."""
        return [*self["name"].value(), *[""] * MAX_PLAYERS][:MAX_PLAYERS]
