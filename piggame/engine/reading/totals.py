"""Tells a game that was written down as totals. It has scores, but no dice to review."""

from itertools import pairwise

from piggame.engine.reading.transcript import Entry
from piggame.engine.reading.trial import Trial
from piggame.engine.reading.vocabulary import Kind
from piggame.engine.reading.words import TOTALS, Gap

_NOTHING = ("0", "1")  # how a bust is written among totals


def has_no_rolls(entries: list[Entry]) -> bool:
    """For a text that fits no game of dice: whether that is because its numbers are totals."""
    numbers = [entry.text for entry in entries if entry.kind is Kind.NUMBER]
    if not numbers:
        return any(entry.kind in TOTALS and entry.text != "0" for entry in entries)
    no_die = sum(len(number) > 1 or number in "0789" for number in numbers)
    is_most = no_die > 0 and 2 * no_die >= len(numbers) - numbers.count("1")
    return is_most and _could_be_totals(entries)


def scores_if_totals(trial: Trial) -> tuple[int, ...]:
    """For a game that fits as dice: its scores if "22 hold" is 22 points, where it may be."""
    cells, target = trial.cells, trial.opening.target
    if any(len(cell.dice) != 1 or cell.totals for cell in cells):
        return ()
    entries, players = trial.layout.entries, trial.layout.players
    numbers = [cell.dice[0] for cell in cells]
    if any(cell.first.gap is Gap.NONE for cell in cells):  # "14" was taken for two turns
        numbers = [entry.text for entry in entries if entry.kind is Kind.NUMBER]
    if all(len(number) == 1 for number in numbers) or not _could_be_totals(entries):
        return ()
    scored = [0 if number in _NOTHING else int(number) for number in numbers]
    points = [[0, *scored[player::players]] for player in range(players)]
    last = points[(len(scored) - 1) % players]
    holds = [(each.text.lower(), each.gap) for each in entries if each.kind is Kind.HOLD]
    in_our_notation = set(holds) == {("h", Gap.NONE)}
    # They are each turn's points, or else the running scores.
    for score in (sum, max):
        is_in_order = score is sum or all(_never_fall(each) for each in points)
        goes_on = all(score(each[:-1] if each is last else each) < target for each in points)
        if is_in_order and goes_on and (score(last) >= target or not in_our_notation):
            return tuple(map(score, points))
    return ()


def _never_fall(scores: list[int]) -> bool:
    return all(earlier <= later for earlier, later in pairwise(filter(None, scores)))


def _could_be_totals(entries: list[Entry]) -> bool:
    """Each number is of a size for a score, and if any is held then all that score are."""
    says_hold = any(entry.kind is Kind.HOLD for entry in entries)
    for index, entry in enumerate(entries):
        if entry.kind is Kind.LEAVE or entry.kind is Kind.NAME:
            return False
        if entry.kind is not Kind.NUMBER or entry.text in _NOTHING:
            continue
        if len(entry.text) > 3 or int(entry.text) >= 200:
            return False
        beside = [
            each for each in entries[max(index - 1, 0) : index + 2] if each.line == entry.line
        ]
        ended = [each for each in beside if each.kind in (Kind.HOLD, Kind.BUST)]
        is_next = any(each is not entries[index - 1] or entry.gap is Gap.SPACE for each in ended)
        if says_hold and not is_next:
            return False
    return True
