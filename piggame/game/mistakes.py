"""A browser's costliest choices, which come back as puzzles until they are answered rightly."""

from collections.abc import Iterable

from django.db.models import QuerySet

from piggame.engine.review import Step
from piggame.engine.rules import Position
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
        mend(browser, step.before)  # so that a repeated mistake is kept once
        own, opponent, _, target = Situation.of(step.before)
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


def waiting(browser: str) -> list[Position]:
    """The costliest first, each with the player to move as player 0."""
    return [
        Position(each.target, (each.own, each.opponent), rolls=tuple(each.rolls))
        for each in _costliest_first(browser)
    ]


def mend(browser: str, position: Position) -> None:
    """Drops the mistake that was made in this position, by whatever dice it was reached."""
    own, opponent, turn_total, target = Situation.of(position)
    at_score = Mistake.objects.filter(browser=browser, target=target, own=own, opponent=opponent)
    _delete(each for each in at_score if sum(each.rolls) == turn_total)


def forget(browser: str) -> None:
    Mistake.objects.filter(browser=browser).delete()


def _costliest_first(browser: str) -> QuerySet[Mistake]:
    return Mistake.objects.filter(browser=browser).order_by("-cost", "id")


def _delete(mistakes: Iterable[Mistake]) -> None:
    Mistake.objects.filter(id__in=[each.id for each in mistakes]).delete()
