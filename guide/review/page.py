"""The review of a game that has been read."""

from typing import NamedTuple

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from markupsafe import Markup

from guide.review import findings, plots
from guide.review.analysis import CostlyChoice, analyse
from guide.review.played import PlayedGame
from guide.review.visitor import Visitor
from guide.review.wording import Wording
from piggame.display.advice import told_apart, why
from piggame.engine.opponents import BEGINNER
from piggame.engine.rules import Position
from piggame.engine.situation import Situation


class Lesson(NamedTuple):
    """A mistake, as the page teaches it."""

    position: Position
    what: Markup
    why: str
    better_chance: str
    chosen_chance: str
    should_hold: bool
    practice_url: str


def draw(request: HttpRequest, game: PlayedGame, visitor: Visitor) -> str:
    """Reads no database, so that a long game can be drawn in another process."""
    analysis, you = analyse(game), visitor.player
    words = Wording(analysis, you)
    main = findings.lesson(analysis, you)
    others = findings.more_lessons(analysis, main) if main else []
    followed = you or 0
    context = {
        "game": game,
        "analysis": analysis,
        "visitor": visitor,
        "players": words.players,
        "words": words,
        "words_for_anyone": Wording(analysis),
        "explanation": findings.explanation(analysis),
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
    return render_to_string("guide/review/page.html", context, request)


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
