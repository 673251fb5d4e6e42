import secrets

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

from guide.strategy.advice import advise
from guide.strategy.experiment import SEEDS, SIZES
from guide.strategy.figures import Figures
from guide.strategy.forms import StrategyForm
from guide.strategy.hold_map import hold_map
from guide.strategy.lab import lab

# Shown until the reader asks: a position in which "hold at 20" is wrong.
_FIRST_QUESTION = "you=35&opponent=60&turn=22"


@require_safe
def strategy(request: HttpRequest) -> HttpResponse:
    has_asked = any(name in request.GET for name in StrategyForm.base_fields)
    form = StrategyForm(request.GET if has_asked else QueryDict(_FIRST_QUESTION))
    status = 200 if form.is_valid() else 400
    situation, target = form.situation(), form.chosen_target()
    holds_at = form.cleaned_data.get("hold_at")
    experiment = form.experiment()
    # A first experiment gets dice of its own, so that a class has results to compare.
    seed = form.cleaned_data["seed"] if experiment else secrets.randbelow(SEEDS)
    context = {
        "form": form,
        "target": target,
        "advice": advise(situation) if situation else None,
        "map": hold_map(target),
        "lab": lab(holds_at, target, experiment) if holds_at else None,
        "sizes": SIZES,
        "seed": seed,
        "next_seed": (seed + 1) % SEEDS,
        "figures": Figures(),
    }
    return render(request, "guide/strategy/page.html", context, status=status)
