from typing import Any

from django import forms

from guide.forms import AddressForm
from guide.strategy.shipped import LOWEST_THRESHOLD
from piggame.engine.opponents import BEGINNER
from piggame.engine.rules import DEFAULT_TARGET, TARGETS
from piggame.engine.situation import Situation
from piggame.web.forms import target_field

_HIGHEST_TURN_TOTAL = 999


def _whole_number(label: str, low: int, high: int, initial: int) -> forms.IntegerField:
    message = f"{label} must be a whole number from {low} to {high}."
    return forms.IntegerField(
        label=label,
        min_value=low,
        max_value=high,
        initial=initial,
        error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), message),
    )


class StrategyForm(AddressForm):
    """Serves the whole page. A wrong field silences only the part that needs it."""

    you = _whole_number("Your score", 0, max(TARGETS) - 1, initial=0)
    opponent = _whole_number("Their score", 0, max(TARGETS) - 1, initial=0)
    turn = _whole_number("Turn total", 0, _HIGHEST_TURN_TOTAL, initial=0)
    target = target_field()
    hold_at = _whole_number("Hold at", LOWEST_THRESHOLD, max(TARGETS), initial=BEGINNER.holds_at)

    def clean(self) -> dict[str, Any]:
        target = self.chosen_target()
        for name in ("you", "opponent"):
            if self.cleaned_data.get(name, 0) >= target:
                label = self.fields[name].label
                self.add_error(name, f"{label} must be under {target}, or the game is over.")
        return self.cleaned_data

    def chosen_target(self) -> int:
        return int(self.cleaned_data.get("target", DEFAULT_TARGET))

    def situation(self) -> Situation | None:
        names = ("you", "opponent", "turn", "target")
        if any(name in self.errors for name in names):
            return None
        return Situation(*(self.cleaned_data[name] for name in names))
