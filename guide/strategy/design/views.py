import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from guide.charts import Plot, count_axis
from guide.strategy.design.forms import ScoreForm, WatchForm, class_code_in, query_for, tries
from guide.strategy.design.report import report
from guide.strategy.design.watching import watched_game
from guide.strategy.experiment import SEEDS
from piggame.display.advice import told_apart
from piggame.display.designs import design_sentence
from piggame.display.opponents import opponent_name
from piggame.display.refusals import explain
from piggame.engine.opponents import OPPONENTS, Design
from piggame.engine.rules import DEFAULT_TARGET
from piggame.web import slow_work
from piggame.web.design_form import PARTS
from piggame.web.requests import cleaned, is_htmx

# Shown until the reader has one of their own. It is easy to improve on.
_FIRST_DESIGN = {"hold_at": "10"}
_WORDS = {"name_of": opponent_name, "sentence": design_sentence, "query_for": query_for}


@require_safe
def design(request: HttpRequest) -> HttpResponse:
    has_design = any(part in request.GET for part in PARTS)
    form = ScoreForm(request.GET.dict() | ({} if has_design else _FIRST_DESIGN))
    tried = tries(request.GET, form.design() if form.is_valid() else None)
    target = form.cleaned_data.get("target", DEFAULT_TARGET)
    found, busy, status = None, "", 400
    if form.is_valid():
        try:
            found, status = slow_work.run(report, tried, target), 200
        except slow_work.Busy as refusal:  # said here, so that the form stays
            busy, status = explain(refusal), refusal.status
    context = {
        "form": form,
        "target": target,
        "tried": tried,
        "class_code": class_code_in(request.GET),
        "report": found,
        "busy": busy,
        "computers": list(OPPONENTS),
        "plot": Plot(count_axis(_("Your score"), target), count_axis(_("Their score"), target)),
        "told_apart": told_apart,
        **_WORDS,
    }
    # htmx leaves a page as it is after an error, and the message would not be seen.
    status = 200 if is_htmx(request) else status
    return render(request, "guide/design/page.html", context, status=status)


@require_safe
def watch(request: HttpRequest) -> HttpResponse:
    given = {"seed": str(secrets.randbelow(SEEDS))} | request.GET.dict()
    chosen = cleaned(WatchForm, given)
    watched = Design(**{part: chosen[part] for part in PARTS})
    opponent, target, seed = OPPONENTS[chosen["opponent"]], chosen["target"], chosen["seed"]
    context = {
        "design": watched,
        "opponent": opponent,
        "opponents": [(key, opponent_name(key)) for key in OPPONENTS],
        "target": target,
        "turns": watched_game(watched, opponent, target, seed),
        "next_seed": (seed + 1) % SEEDS,
        "tried": tries(request.GET, watched),
        **_WORDS,
    }
    return render(request, "guide/design/watch.html", context)
