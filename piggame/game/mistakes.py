"""A browser's costliest choices, which come back as puzzles until they are answered rightly."""

from collections.abc import Iterable

from django.db.models import QuerySet

from piggame.actions import writer
from piggame.engine.puzzles import Puzzle
from piggame.engine.review import Step
from piggame.engine.situation import Situation
from piggame.models import Mistake

WORTH_A_PUZZLE = 0.005  # a closer choice would be a guess, and not a lesson
MOST_FROM_A_GAME = 3
MOST_KEPT = 20


def collect(browser: str, choices: Iterable[Step]) -> None:
    """Keeps the costliest of one game's choices. One turn gives at most one."""
    worst_of_turn: dict[tuple[int, ...], Step] = {}
    for step in sorted(choices, key=lambda step: -step.cost):
        if step.cost >= WORTH_A_PUZZLE:
            worst_of_turn.setdefault(step.before.banked, step)
    for step in list(worst_of_turn.values())[:MOST_FROM_A_GAME]:
        own, opponent, _, target = situation = Situation.of(step.before)
        _drop(browser, situation)  # so that a repeated mistake is kept once
        Mistake.objects.create(
            browser=browser,
            target=target,
            own=own,
            opponent=opponent,
            rolls=step.before.rolls,
            cost=step.cost,
        )
    if worst_of_turn:
        _delete(_costliest_first(browser)[MOST_KEPT:])


def waiting(browser: str) -> list[Puzzle]:
    return [
        Puzzle.at(each.own, each.opponent, tuple(each.rolls), each.target)
        for each in _costliest_first(browser)
    ]


def following(browser: str, tried: Puzzle) -> Puzzle | None:
    """The next costliest. One that is still wrong waits for the next time round."""
    return next((each for each in waiting(browser) if each.gap < tried.gap), None)


def mend(browser: str, situation: Situation) -> None:
    writer.write(lambda _: _drop(browser, situation))


def forget(browser: str) -> None:
    Mistake.objects.filter(browser=browser).delete()


def _drop(browser: str, situation: Situation) -> None:
    """The mistake that was made at this score, by whatever dice it was reached."""
    own, opponent, turn_total, target = situation
    at_score = Mistake.objects.filter(browser=browser, target=target, own=own, opponent=opponent)
    _delete(each for each in at_score if sum(each.rolls) == turn_total)


def _costliest_first(browser: str) -> QuerySet[Mistake]:
    return Mistake.objects.filter(browser=browser).order_by("-cost", "id")


def _delete(mistakes: Iterable[Mistake]) -> None:
    Mistake.objects.filter(id__in=[each.id for each in mistakes]).delete()
