"""A browser's costliest choices, which come back as puzzles until they are answered rightly."""

from collections.abc import Iterable

from piggame.actions import writer
from piggame.actions.batch import Batch
from piggame.engine.puzzles import Puzzle
from piggame.engine.review import Step
from piggame.engine.situation import Situation
from piggame.models import Mistake, rows

WORTH_A_PUZZLE = 0.005  # a closer choice would be a guess, and not a lesson
MOST_FROM_A_GAME = 3
MOST_KEPT = 20


def collect(browser: str, choices: Iterable[Step]) -> None:
    """Keeps the costliest of one game's choices. One turn gives at most one."""
    worst_of_turn: dict[tuple[int, ...], Step] = {}
    for step in sorted(choices, key=lambda step: -step.cost):
        if step.cost >= WORTH_A_PUZZLE:
            worst_of_turn.setdefault(step.before.banked, step)
    made = [_mistake(browser, step) for step in list(worst_of_turn.values())[:MOST_FROM_A_GAME]]
    if not made:
        return
    earlier = _costliest_first(browser)
    # A repeated mistake is kept once.
    latest = {_situation(each): each for each in (*earlier, *made)}
    kept = sorted(latest.values(), key=lambda each: -each.cost)[:MOST_KEPT]
    _delete([each for each in earlier if each not in kept])
    rows.insert(*(each for each in kept if each.id is None))


def waiting(browser: str) -> list[Puzzle]:
    return [
        Puzzle.at(each.own, each.opponent, tuple(each.rolls), each.target)
        for each in _costliest_first(browser)
    ]


def following(browser: str, tried: Puzzle) -> Puzzle | None:
    """The next costliest. One that is still wrong waits for the next time round."""
    return next((each for each in waiting(browser) if each.gap < tried.gap), None)


def mend(browser: str, situation: Situation) -> None:
    """Drops the mistake that was made at this score, by whatever dice it was reached."""

    def drop(_: Batch) -> None:
        _delete([each for each in _costliest_first(browser) if _situation(each) == situation])

    writer.write(drop)


def forget(browser: str) -> None:
    Mistake.objects.filter(browser=browser).delete()


def _mistake(browser: str, step: Step) -> Mistake:
    own, opponent, _, target = Situation.of(step.before)
    rolls, cost = step.before.rolls, step.cost
    return Mistake(
        browser=browser, target=target, own=own, opponent=opponent, rolls=rolls, cost=cost
    )


def _situation(mistake: Mistake) -> Situation:
    return Situation(mistake.own, mistake.opponent, sum(mistake.rolls), mistake.target)


def _costliest_first(browser: str) -> list[Mistake]:
    return sorted(rows.find(Mistake, "browser", [browser]), key=lambda each: (-each.cost, each.id))


def _delete(mistakes: list[Mistake]) -> None:
    if mistakes:
        Mistake.objects.filter(id__in=[each.id for each in mistakes]).delete()
