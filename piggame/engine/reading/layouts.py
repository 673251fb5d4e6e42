"""The ways in which a page may be laid out. The rules decide which of them are games."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import groupby, pairwise, product

from piggame.engine.reading.page import Page
from piggame.engine.reading.vocabulary import Kind
from piggame.engine.reading.words import MOVES, Gap, Word, without
from piggame.engine.rules import MAX_AT_TABLE, MIN_PLAYERS

_COUNTER = re.compile(r"(?<=\w) \D?\d\d?$")
_LIST_MARK = re.compile(r"\. |\.$|[):]")


class Shape(Enum):
    IN_ORDER = auto()  # turn after turn: on one line, a line each, or a log of events
    LIST = auto()  # the same, where a row with more than one turn would make a table
    TABLE = auto()  # a row for each round
    BY_PLAYER = auto()  # all of one player's turns, and then the next player's


@dataclass(frozen=True)
class Layout:
    shape: Shape
    players: int
    words: list[Word]
    between_dice: Gap  # a wider gap ends a turn
    headings: list[Word]  # in playing order
    has_bare_row_numbers: bool  # with no dot or heading to mark them

    def parts(self, word: Word) -> bool:
        """Whether the gap before a word is wide enough to end a turn."""
        return word.gap > self.between_dice and not (word.is_rolled and self.says_hold)

    @cached_property
    def says_hold(self) -> bool:
        return any(word.kind is Kind.HOLD for word in self.words)

    @cached_property
    def says_score(self) -> bool:
        return any(word.kind is Kind.SCORE for word in self.words)

    @cached_property
    def marks_turns(self) -> bool:
        return any(w.name or (self.parts(w) and w.kind is Kind.NUMBER) for w in self.words[1:])

    @cached_property
    def lists_turns(self) -> bool:
        return _names_each_once(self.words)

    @cached_property
    def has_cells(self) -> bool:
        return any(word.column and word.gap is Gap.CELL for word in self.words)


def layouts(page: Page, players: int) -> Iterator[Layout]:
    """The most literal comes first. `players` holds unless the text shows another number."""
    for play in _with_and_without_aliases(page.play):
        for rows in _with_and_without_row_numbers(play, page.headings):
            words, is_numbered = _without_rounds(rows), rows is not play
            if not words:
                continue
            are_bare = is_numbered and not page.headings and not _LIST_MARK.match(play[0].after)
            shapes = list(_shapes(page, words, players, is_numbered))
            for gap, (shape, count, headings) in product(_gaps_between_dice(words), shapes):
                yield Layout(shape, count, words, gap, headings, are_bare)


def names_of(words: list[Word]) -> list[str]:
    """Those who make a move, in the order of their first."""
    return list(dict.fromkeys(word.name for word in words if word.name and word.kind in MOVES))


def _names_each_once(words: list[Word]) -> bool:
    mentions = {(word.name, word.named_on) for word in words if word.name and word.kind in MOVES}
    return len(mentions) == len(names_of(words))


def _with_and_without_aliases(words: list[Word]) -> Iterator[list[Word]]:
    """After Ann and Ben, "A" and "B" may be the same two, or two more. So may "Ann 2"."""
    yield words
    names = names_of(words)
    same = {name: _COUNTER.sub("", name) for name in names if _COUNTER.search(name)}
    for initial in (name for name in names[: 2 * MAX_AT_TABLE] if len(name) == 1):
        like = [name for name in names if len(name) > 1 and name[0].upper() == initial.upper()]
        if len(like) == 1:
            same[initial] = like[0]
    if MIN_PLAYERS <= len({same.get(name, name) for name in names}) < len(names):
        yield [replace(word, name=same.get(word.name, word.name)) for word in words]


def _without_rounds(words: list[Word]) -> list[Word]:
    """A new "Round 2" parts turns. A number that is out of step stays, to be refused."""
    in_step, last, marked = set(), "0", []
    for word in words:
        if word.kind is Kind.ROUND and (_is_in_step(word.text, last) or word.text == "1"):
            word = replace(word, gap=word.gap if word.text == last else Gap.PARAGRAPH)
            in_step.add(word)
            last = word.text
        marked.append(word)
    return without(marked, in_step.__contains__)


def _is_in_step(number: str, last: str) -> bool:
    return len(last) < 5 and number in (last, str(int(last) + 1))


def _with_and_without_row_numbers(words: list[Word], headings: list[Word]) -> list[list[Word]]:
    rows = [list(row) for _, row in groupby(words, lambda word: word.line)]
    rows = [row for row in rows if any(word.kind in MOVES for word in row)]
    if not rows or len(rows[0]) < 2 or rows[0][0].text != "1":
        return [words]
    is_a_list = _LIST_MARK.match(rows[0][0].after)
    numbers = [row[0] for row in rows]
    if is_a_list:  # an item may run over several lines
        numbers = [w for w in numbers if w.text.isdecimal() and _LIST_MARK.match(w.after)]
    is_named = any(word.named_on == word.line if is_a_list else word.name for word in numbers)
    if is_named or any(word.kind is not Kind.NUMBER or word.is_rolled for word in numbers):
        return [words]
    out_of_step = {b for a, b in pairwise(numbers) if not _is_in_step(b.text, a.text)}
    marked = [replace(word, kind=Kind.ROUND) if word in out_of_step else word for word in words]
    bare = without(marked, set(numbers).__contains__)
    stand_aside = headings and numbers[0].column < headings[0].column
    if stand_aside or all(row[-1].name for row in rows):
        return [bare]
    if is_a_list:  # unless "1." is a whole sentence, or "1: 0" a bust and its score
        is_unsure = numbers[-1].text == "1" and (
            ":" in numbers[0].after or any(word.before == ". " for word in rows[0][2:])
        )
        return [words, bare] if is_unsure else [bare]
    return [words] if out_of_step or (numbers[1:] and numbers[-1].text == "1") else [words, bare]


def _gaps_between_dice(words: list[Word]) -> list[Gap]:
    """A writer keeps to one. Where no dice stand close, commas and single lines are theirs."""
    after_a_die = [b for a, b in pairwise(words) if a.may_be_dice and a.text in "23456"]
    gaps = {word.gap for word in after_a_die if word.may_be_dice and len(word.text) == 1}
    if any(word.kind is Kind.HOLD and word.gap < Gap.LINE for word in after_a_die):
        gaps.discard(Gap.LINE)  # with a roll to a line, a hold has its own too
    stand_together = any(word.may_be_dice and len(word.text) > 1 for word in words)
    has_paragraphs = any(word.gap is Gap.PARAGRAPH for word in words[1:])
    narrowest = Gap.SPACE if stand_together else min(gaps, default=Gap.SPACE)
    if not (narrowest is Gap.COMMA or (narrowest is Gap.LINE and has_paragraphs)):
        gaps.add(Gap.SPACE)
    return sorted(gaps - {Gap.NONE, Gap.PARAGRAPH}, key=lambda gap: (gap is not narrowest, -gap))


def _shapes(
    page: Page, words: list[Word], players: int, is_numbered: bool
) -> Iterator[tuple[Shape, int, list[Word]]]:
    moves = [word for word in words if word.kind in MOVES]
    if named := len(names_of(words)):
        blocks = [name for name, _ in groupby(word.name for word in moves)]
        come_round = len(blocks) > named and all(blocks)
        yield Shape.IN_ORDER, named if come_round else max(named, players), []
        if len(blocks) == named > 1 and _names_each_once(words):
            yield Shape.BY_PLAYER, named, []
        return
    # Where rows are numbered, the first heading may be the numbers'.
    for headings in [page.headings, page.headings[1:]][: 1 + is_numbered]:
        if len(headings) >= MIN_PLAYERS:
            starts = [words[0].follows_a_blank and h.column == words[0].column for h in headings]
            first = starts.index(True) if any(starts) else 0
            yield Shape.TABLE, len(headings), headings[first:] + headings[:first]
    if page.is_ruled:
        return
    lines = len({word.line for word in moves})
    may_be_a_table = page.headings or any(
        w.follows_a_blank or ("\t" in w.before and w.gap is Gap.CELL) for w in moves
    )
    for count in dict.fromkeys([players, len(page.headings) or players]):
        yield Shape.LIST if lines > 1 and may_be_a_table else Shape.IN_ORDER, count, []
    if lines > 1:
        yield from ((Shape.TABLE, count, []) for count in range(MIN_PLAYERS, MAX_AT_TABLE + 1))
    if lines == players and not page.headings and len(words) == len(page.play):  # no rounds
        yield Shape.BY_PLAYER, players, []
