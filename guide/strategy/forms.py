from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from guide.forms import AddressForm
from guide.strategy.experiment import SEEDS, SIZES
from guide.strategy.shipped import LOWEST_THRESHOLD
from piggame.display.figures import either, number
from piggame.engine.opponents import BEGINNER
from piggame.engine.rules import BUST_FACE, DEFAULT_TARGET, TARGETS
from piggame.engine.situation import Situation
from piggame.web.forms import OptionField, target_field

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_SCORES = range(max(TARGETS))
_TURN_TOTALS = range(1000)
_TURN_OF_ONE = _(
    "A turn total cannot be 1, because rolling a 1 ends the turn. Try 0, or 2 or more."
)
_GAME_OVER = {
    "you": _("Your score must be under %(target)s, or the game is over."),
    "opponent": _("Their score must be under %(target)s, or the game is over."),
}


class WholeNumberField(forms.IntegerField):
    """`problem` is the whole sentence for any other value. It is given `low` and `high`."""

    def __init__(self, problem: "StrOrPromise", allowed: range, **options: Any) -> None:
        super().__init__(min_value=allowed[0], max_value=allowed[-1], **options)
        self.problem = problem

    def clean(self, value: Any) -> Any:
        try:
            return super().clean(value)
        except forms.ValidationError:
            limits = {"low": self.min_value, "high": self.max_value}
            raise forms.ValidationError(self.problem, "invalid", limits) from None


def seed_field() -> WholeNumberField:
    problem = _("The seed in this link must be a whole number from %(low)s to %(high)s.")
    return WholeNumberField(problem, range(SEEDS), initial=0)


def _sizes_problem() -> str:
    return gettext("You can play %(turns)s turns.") % {"turns": either(map(number, SIZES))}


class StrategyForm(AddressForm):
    """Serves the whole page. A wrong field silences only the part that needs it."""

    you = WholeNumberField(
        _("Your score must be a whole number from %(low)s to %(high)s."),
        _SCORES,
        label=_("Your score"),
        initial=0,
    )
    opponent = WholeNumberField(
        _("Their score must be a whole number from %(low)s to %(high)s."),
        _SCORES,
        label=_("Their score"),
        initial=0,
    )
    turn = WholeNumberField(
        _("Turn total must be a whole number from %(low)s to %(high)s."),
        _TURN_TOTALS,
        label=_("Turn total"),
        initial=0,
    )
    target = target_field()
    hold_at = WholeNumberField(
        _("Hold at must be a whole number from %(low)s to %(high)s."),
        range(LOWEST_THRESHOLD, max(TARGETS) + 1),
        label=_("Hold at"),
        initial=BEGINNER.holds_at,
    )
    turns = OptionField(lazy(_sizes_problem, str)(), {n: str(n) for n in (0, *SIZES)}, default=0)
    seed = seed_field()

    def clean(self) -> dict[str, Any]:
        target = self.chosen_target()
        for name, problem in _GAME_OVER.items():
            if self.cleaned_data.get(name, 0) >= target:
                self.add_error(name, forms.ValidationError(problem, "over", {"target": target}))
        if self.cleaned_data.get("turn") == BUST_FACE:
            self.add_error("turn", forms.ValidationError(_TURN_OF_ONE, "impossible"))
        return self.cleaned_data

    def chosen_target(self) -> int:
        return int(self.cleaned_data.get("target", DEFAULT_TARGET))

    def situation(self) -> Situation | None:
        values = self._values("you", "opponent", "turn", "target")
        return Situation(*values) if values else None

    def turns_to_play(self) -> int:
        """0 when no experiment is asked for, or a field that it needs is wrong."""
        return int(self.cleaned_data["turns"]) if self._values("hold_at", "turns", "seed") else 0

    def _values(self, *names: str) -> list[int] | None:
        if any(name in self.errors for name in names):
            return None
        return [self.cleaned_data[name] for name in names]
