"""Puzzles, verdicts and scores, in words."""

from dataclasses import dataclass
from enum import auto
from typing import Self

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from piggame.display import figures, refusals
from piggame.display.advice import told_apart, why
from piggame.engine.puzzles import PER_DAY, Puzzle
from piggame.game.daily import DailyCause, Progress
from piggame.web.addresses import absolute_url
from piggame.web.refusals import Cause


class PuzzleCause(Cause):
    NO_SUCH_POSITION = auto()
    TOO_MANY_DICE = auto()


refusals.register(
    {
        DailyCause.NOT_OUT_YET: gettext_lazy(
            "These puzzles are for a day that has not begun. Open Practice for today’s five."
        ),
        PuzzleCause.NO_SUCH_POSITION: gettext_lazy("No game of Pig has the scores in this link."),
        PuzzleCause.TOO_MANY_DICE: gettext_lazy(
            "The turn in this link is too long. A puzzle can have up to %(most)s dice."
        ),
    }
)


@dataclass(frozen=True)
class Feedback:
    held: bool
    is_right: bool
    roll_chance: str
    hold_chance: str
    reason: str

    @classmethod
    def of(cls, puzzle: Puzzle, *, held: bool) -> Self:
        rolling, holding = puzzle.chance_after(holding=False), puzzle.chance_after(holding=True)
        if puzzle.is_toss_up:
            reason = _("The two are so close that either is fine.")
            return cls(held, True, figures.percent(rolling), figures.percent(holding), reason)
        is_right = puzzle.accepts(holding=held)
        return cls(held, is_right, *told_apart(rolling, holding), why(puzzle.situation))


def line_to_share(progress: Progress) -> str:
    """Says which answers were right, and never what they were."""
    marks = "".join("✅" if mark else "❌" for mark in progress.marks)
    # Translators: a line to send to friends. The marks are five ticks and crosses.
    line = _("Pig, %(day)s: %(score)s of %(most)s right %(marks)s Can you match that?")
    day = figures.day(progress.day)
    return line % {"day": day, "score": progress.score, "most": PER_DAY, "marks": marks}


def link_to_share(request: HttpRequest, progress: Progress) -> str:
    # Whatever a chat app sticks on the end lands in the query, which the page does not read.
    return absolute_url(request, reverse("practice:day", args=[progress.day])) + "?five"
