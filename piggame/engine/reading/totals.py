"""Tells a game that was written down as totals. It has scores, but no dice to review."""

from itertools import pairwise

from piggame.engine.reading.vocabulary import Kind
from piggame.engine.reading.words import DICE, TOTALS, Gap, Word
from piggame.engine.rules import Position

_NOTHING = ("0", "1")  # how a bust is written among totals
_MOST = 200  # points, in any score
_USUAL_TURN = range(10, 36)  # points, held by most players


def has_no_rolls(words: list[Word]) -> bool:
    """For a text that fits no game of dice: whether that is because its numbers are totals."""
    numbers = [word.text for word in words if word.kind is Kind.NUMBER and word.text != "1"]
    if not numbers:
        return any(word.kind in TOTALS and word.text != "0" for word in words)
    if _is_our_notation(words) and all(map(DICE.fullmatch, numbers)):
        return False
    no_die = sum(len(number) > 1 or number in "0789" for number in numbers)
    return 2 * no_die >= len(numbers) and _may_be_totals(words)


def scores_if_totals(words: list[Word], opening: Position, most_turns: int) -> tuple[int, ...]:
    """For a text that fits as dice: its scores if "22 hold" is 22 points, where it may be."""
    cells, players = _turns(words), len(opening.banked)
    turns = _points_of(cells)
    if max(turns, default=0) < 10 or sum(map(bool, turns)) > most_turns:
        return ()
    seats = dict.fromkeys(word.name for word in words)
    points = [turns[seat::players] for seat in range(players)]
    if len(seats) == players and all(seats):
        points = [_points_of([cell for cell in cells if cell.name == seat]) for seat in seats]
    for score in (sum, max):  # they are each turn's points, or else the running scores
        rise = all(a <= b for each in points for a, b in pairwise(filter(None, each)))
        scores = tuple(score([0, *each]) for each in points)
        winners = sum(each >= opening.target for each in scores)
        ends_in_time = winners < 2 and all(
            score([0, *each[:-1]]) < opening.target for each in points
        )
        if (score is sum or rise) and ends_in_time and (winners or not _is_our_notation(words)):
            return scores
    return ()


def are_usual(words: list[Word]) -> bool:
    """Whether they are three or more turns of a size that people hold at, and none larger."""
    turns = _points_of(_turns(words))
    return sum(each in _USUAL_TURN for each in turns) > 2 and max(turns) < _USUAL_TURN.stop


def _is_our_notation(words: list[Word]) -> bool:
    holds = {(word.text.lower(), word.gap) for word in words if word.kind is Kind.HOLD}
    return holds == {("h", Gap.NONE)}


def _turns(words: list[Word]) -> list[Word]:
    """Each turn's one number, or its word for a bust. None, if any turn has more."""
    if not _may_be_totals(words) or any(word.kind in TOTALS for word in words):
        return []
    turns: list[Word] = []
    for earlier, word in pairwise([words[0], *words]):
        is_close = earlier is not word and word.gap < Gap.COMMA and earlier.name == word.name
        follows_a_number = is_close and earlier.kind is Kind.NUMBER
        if follows_a_number and word.kind is Kind.NUMBER:
            return []
        if follows_a_number and word.kind is Kind.BUST:
            turns.pop()  # what was lost
        if word.kind in (Kind.NUMBER, Kind.BUST):
            turns.append(word)
    return turns


def _points_of(turns: list[Word]) -> list[int]:
    return [0 if w.kind is Kind.BUST or w.text in _NOTHING else int(w.text) for w in turns]


def _may_be_totals(words: list[Word]) -> bool:
    """Each number is of a size for a score, and if any is held then all that score are."""
    ends = sum(word.kind in (Kind.HOLD, Kind.BUST) for word in words)
    scoring = [w.text for w in words if w.kind is Kind.NUMBER and w.text not in _NOTHING]
    return (
        not any(word.kind in (Kind.LEAVE, Kind.NAME) for word in words)
        and all(len(number) < 4 and int(number) < _MOST for number in scoring)
        and (ends >= len(scoring) or not any(word.kind is Kind.HOLD for word in words))
    )
