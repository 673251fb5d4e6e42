import secrets

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from guide.strategy.advice import advise
from guide.strategy.experiment import SEEDS, SIZES, experiment
from guide.strategy.figures import Figures
from guide.strategy.forms import StrategyForm
from guide.strategy.hold_map import hold_map
from guide.strategy.lab import lab
from piggame.web import slow_work

# Shown until the reader asks: a position in which "hold at 20" is wrong.
_FIRST_QUESTION = "you=35&opponent=60&turn=22"


@require_safe
def strategy(request: HttpRequest) -> HttpResponse:
    has_asked = any(name in request.GET for name in StrategyForm.base_fields)
    query = request.GET if has_asked else QueryDict(_FIRST_QUESTION)
    form = StrategyForm(query)
    status = 200 if form.is_valid() else 400
    situation, target, played = form.situation(), form.chosen_target(), form.turns_to_play()
    context = {
        "form": form,
        "target": target,
        "advice": advise(situation) if situation else None,
        "map": hold_map(target),
        "lab_results": slow_work.run(_lab_results, query) if played else _lab_results(query),
        "played": played,
        "sizes": SIZES,
        # A first experiment gets dice of its own, so that a class has results to compare.
        "seed": form.cleaned_data["seed"] if played else secrets.randbelow(SEEDS),
        "figures": Figures(),
    }
    return render(request, "guide/strategy/page.html", context, status=status)


def _lab_results(query: QueryDict) -> SafeString:
    """Drawn where the turns are played, since the charts take as long as the dice."""
    form = StrategyForm(query)
    if "hold_at" in form.errors:
        return SafeString()
    holds_at, seed = form.cleaned_data["hold_at"], form.cleaned_data.get("seed", 0)
    target, turns = form.chosen_target(), form.turns_to_play()
    context = {
        "form": form,
        "target": target,
        "lab": lab(holds_at, target, experiment(holds_at, turns, seed) if turns else None),
        "next_seed": (seed + 1) % SEEDS,
        "figures": Figures(),
    }
    return SafeString(render_to_string("guide/strategy/results.html", context))
