"""The review of a game that has been read."""

from typing import NamedTuple

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import patch_cache_control
from markupsafe import Markup

from guide.review import findings, plots
from guide.review.analysis import CostlyChoice, analyse
from guide.review.played import PlayedGame
from guide.review.visitor import visitor_of
from guide.review.wording import Wording
from piggame.display.advice import told_apart, why
from piggame.engine.opponents import BEGINNER
from piggame.engine.rules import Position
from piggame.engine.situation import Situation
from piggame.web.browsers import browser_in


class Lesson(NamedTuple):
    """A mistake, as the page teaches it."""

    position: Position
    what: Markup
    why: str
    better_chance: str
    chosen_chance: str
    should_hold: bool
    practice_url: str


def show(request: HttpRequest, game: PlayedGame, form: BaseForm) -> HttpResponse:
    visitor = visitor_of(game, browser_in(request.COOKIES))
    analysis, you = analyse(game), visitor.player
    words = Wording(analysis, you)
    verdict, main = findings.verdict(analysis), findings.lesson(analysis, you)
    others = findings.more_lessons(analysis, main) if main else []
    followed = you or 0
    context = {
        "form": form,
        "game": game,
        "analysis": analysis,
        "visitor": visitor,
        "players": words.players,
        "words": words,
        "words_for_anyone": Wording(analysis),
        "verdict": verdict,
        "lucks": [findings.luck_of(analysis, player.number) for player in game.players],
        "chose_well": you is not None and findings.chose_well(analysis, you),
        "lesson": main and _lesson(main, words),
        "more_lessons": [_lesson(each, words) for each in others],
        "holds_at": BEGINNER.holds_at,
        "followed": followed,
        "chances": (
            plots.duel_chart(analysis.choices, followed)
            if analysis.choices
            else plots.chances_chart(analysis)
        ),
        "race": plots.race_chart(game),
    }
    response = render(request, "guide/review/page.html", context)
    patch_cache_control(response, private=True)  # it may say "you"
    return response


def _lesson(mistake: CostlyChoice, words: Wording) -> Lesson:
    step = mistake.step
    situation = Situation.of(step.before)
    rolls = "".join(map(str, step.before.rolls))
    address = [situation.target, situation.own, situation.opponent, rolls]
    better, chosen = told_apart(step.chances.best, step.chances.best - step.cost)
    return Lesson(
        position=step.before,
        what=words.mistake(mistake),
        why=why(situation),
        better_chance=better,
        chosen_chance=chosen,
        should_hold=step.chances.should_hold,
        practice_url=reverse("practice:position", args=address),
    )
