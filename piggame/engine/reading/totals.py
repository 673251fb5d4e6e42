"""Tells a game that was written down as totals. It has scores, but no dice to review."""

from itertools import pairwise

from piggame.engine.reading.transcript import Entry, says_hold
from piggame.engine.reading.trial import Trial
from piggame.engine.reading.vocabulary import Kind
from piggame.engine.reading.words import TOTALS, Gap

_NOTHING = ("0", "1")  # how a bust is written among totals
_USUAL_TURN = range(10, 36)  # points, held by most players


def has_no_rolls(entries: list[Entry]) -> bool:
    """For a text that fits no game of dice: whether that is because its numbers are totals."""
    numbers = [entry.text for entry in entries if entry.kind is Kind.NUMBER]
    if set(numbers) <= {"1"}:
        return any(entry.kind in TOTALS and entry.text != "0" for entry in entries)
    no_die = sum(len(number) > 1 or number in "0789" for number in numbers)
    is_most = no_die > 0 and 2 * no_die >= len(numbers) - numbers.count("1")
    return is_most and _could_be_totals(entries)


def scores_if_totals(trial: Trial) -> tuple[int, ...]:
    """For a game that fits as dice: its scores if "22 hold" is 22 points, where it may be."""
    entries, players, target = trial.layout.entries, trial.layout.players, trial.game.opening.target
    turns = _lone_numbers(entries)
    scored = list(filter(None, map(_points, turns)))
    large = sum(each >= 10 for each in scored)
    if not large or (len(turns) != len(trial.game.cells) and 2 * large < len(scored)):
        return ()
    points = [[0] for _ in range(players)]
    for index, turn in enumerate(turns):
        last = points[trial.game.seats.get(turn.name, index % players)]
        last.append(_points(turn))
    holds = [(each.text.lower(), each.gap) for each in entries if each.kind is Kind.HOLD]
    in_our_notation = set(holds) == {("h", Gap.NONE)}
    # They are each turn's points, or else the running scores.
    for score in (sum, max):
        is_in_order = score is sum or all(_never_fall(each) for each in points)
        goes_on = all(score(each[:-1] if each is last else each) < target for each in points)
        if is_in_order and goes_on and (score(last) >= target or not in_our_notation):
            return tuple(map(score, points))
    return ()


def are_plainly_totals(trial: Trial, scores: tuple[int, ...]) -> bool:
    """As totals they are a whole game of usual turns, which dice would hardly be by chance."""
    points = [_points(turn) for turn in _lone_numbers(trial.layout.entries)]
    is_usual = sum(each in _USUAL_TURN for each in points) > 2 and max(points) < _USUAL_TURN.stop
    return is_usual and max(scores) >= trial.game.opening.target > max(trial.game.position.banked)


def _lone_numbers(entries: list[Entry]) -> list[Entry]:
    """Each turn's one number or word for a bust. Empty, if the text is not that kind of list."""
    if not _could_be_totals(entries) or any(entry.kind in TOTALS for entry in entries):
        return []
    turns = []
    for earlier, entry in zip([None, *entries], entries, strict=False):
        is_close = entry.gap < Gap.COMMA and earlier and earlier.name == entry.name
        follows_a_number = is_close and earlier and earlier.kind is Kind.NUMBER
        if entry.kind is Kind.NUMBER and follows_a_number:
            return []
        if entry.kind in (Kind.NUMBER, Kind.BUST) and not follows_a_number:
            turns.append(entry)
    holds = sum(entry.kind is Kind.HOLD for entry in entries)
    busts = sum(entry.kind is Kind.BUST for entry in entries)  # "21 bust" lost 21
    return turns if holds == 0 or holds >= sum(_points(each) > 0 for each in turns) - busts else []


def _points(turn: Entry) -> int:
    return 0 if turn.kind is Kind.BUST or turn.text in _NOTHING else int(turn.text)


def _never_fall(scores: list[int]) -> bool:
    return all(earlier <= later for earlier, later in pairwise(filter(None, scores)))


def _could_be_totals(entries: list[Entry]) -> bool:
    """Each number is of a size for a score, and if any is held then all that score are."""
    has_holds = says_hold(entries)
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
        if has_holds and not is_next:
            return False
    return True
