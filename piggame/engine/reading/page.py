"""A text as lines of words, and which of them are the play: not its title, headings or notes."""

import re
import unicodedata
from itertools import accumulate, groupby
from typing import NamedTuple

from piggame.engine.reading.vocabulary import (
    NOTE_WORDS,
    PLAIN_TITLES,
    TITLE_WORDS,
    YOU,
    Kind,
    kind_of,
)
from piggame.engine.reading.words import DICE, MOVES, TOTALS, Word, words_of
from piggame.engine.rules import MAX_AT_TABLE

_YEAR = re.compile(r"(?:19|20)\d\d")
_DAY_AND_MONTH = re.compile(r"(?<!\d)[0-3]?\d[/.月][0-3]?\d(?!\d)")
_TITLE = re.compile("|".join(rf"(?<![a-z]){word}(?![a-z])" for word in TITLE_WORDS))
_RULED = re.compile(r"[\t|;]|,\S|\S  +\S")
_NOTES = re.compile(rf"(?i)([\t|;,]) ?(?:{'|'.join(NOTE_WORDS)})[ |]*$")


class Line(NamedTuple):
    number: int
    text: str
    words: list[Word]

    def all(self, *kinds: Kind) -> list[str]:
        return [word.text for word in self.words if word.kind in kinds]

    @property
    def is_one_name(self) -> bool:
        return len(self.all(Kind.NAME)) == 1 and not self.all(*MOVES, *TOTALS, Kind.WIN)

    @property
    def is_labelled(self) -> bool:
        return self.words[0].kind is Kind.NAME and self.words[0].is_label


class Heading(NamedTuple):
    name: str
    column: int


class Page(NamedTuple):
    play: list[Line]
    headings: list[Heading]
    is_ruled: bool  # the headings stand in cells, so they cannot be a title such as "Ann vs Ben"
    title_numbers: list[str]


def page_of(text: str) -> Page:
    lines = _without_you(_lines(_without_notes(unicodedata.normalize("NFKC", text).splitlines())))
    _find_names_that_are_words(lines)
    start = _start_of_play(lines)
    above, play = lines[:start], lines[start:]
    numbers = [number for line in above for number in line.all(Kind.NUMBER)]
    for line in reversed(above):
        if len(headings := _headings(line)) > 1:
            return Page(play, headings, _RULED.search(line.text) is not None, numbers)
    return Page(play, [], False, numbers)


def _without_notes(rows: list[str]) -> list[str]:
    """Drops a table's last column if it is headed "Notes"."""
    heading = next(filter(None, map(_NOTES.search, rows)), None)
    if heading is None:
        return rows
    rule = re.escape(heading[1])
    cell = re.compile(rf'(?:^|{rule})(?:"[^"]*"|[^{rule}])*')
    width = len(cell.findall(heading.string[: heading.start()]))
    kept = []
    for row in rows:
        cells = cell.findall(row)
        fits = not "".join(cells[width + 1 :]).strip(heading[1] + " ")
        kept.append("".join(cells[:width]) if fits else row)
    return kept


def _lines(rows: list[str]) -> list[Line]:
    """Under a line such as "Final score:", a name with one number is a score."""
    lines: list[Line] = []
    lists_scores = False
    for number, row in enumerate(rows, 1):
        words = words_of(row)
        if not words:
            lists_scores |= bool(lines) and _mentions(row, *TOTALS)
            continue
        lists_scores &= [word.kind for word in words] == [Kind.NAME, Kind.NUMBER]
        if lists_scores:
            words[1].kind = Kind.TOTAL
        lines.append(Line(number, row, words))
    return lines


def _mentions(row: str, *kinds: Kind) -> bool:
    """Also finds a word that `words_of` drops for having no number."""
    return any(kind_of(word) in kinds for word in re.findall(r"\w+", row))


def _without_you(lines: list[Line]) -> list[Line]:
    """Under "Ann's turn" and "Ben's turn", "you" is each in turn and not a third player."""
    heads = [line for line in lines if line.is_one_name and _mentions(line.text, Kind.ROUND)]
    names = {line.all(Kind.NAME)[0].casefold() for line in heads}
    if len(names) < 2 or names & YOU:
        return lines
    for line in lines:
        line.words[:] = [word for word in line.words if word.text.casefold() not in YOU]
    return [line for line in lines if line.words]


def _find_names_that_are_words(lines: list[Line]) -> None:
    """Where turns open with "Ann:", one that opens with "Lance:" or "H:" is a player's too."""
    turns = [line for line in lines if line.words[0].is_label and line.all(Kind.NUMBER)]
    if not any(turn.is_labelled for turn in turns):
        return
    for turn in turns:
        label, *rest = turn.words
        is_more_than_a_total = bool(rest) and (len(rest) > 1 or rest[0].text == "1")
        if label.kind in (Kind.ROLL, Kind.HOLD, Kind.BUST, Kind.WIN) and is_more_than_a_total:
            label.kind = Kind.NAME


def _start_of_play(lines: list[Line]) -> int:
    labels = {line.words[0].text.casefold() for line in lines if line.is_labelled}
    starts = (
        index
        for index, line in enumerate(lines)
        if line.all(Kind.NUMBER, Kind.BUST, *TOTALS)
        and (line is lines[-1] or not (_is_a_title(line, labels) or _counts_columns(line)))
    )
    start = next(starts, 0)
    while start and not lines[start - 1].all(Kind.NAME, *MOVES):
        start -= 1  # "Round 1"
    return start - 1 if start and _heads_a_block(lines[start - 1], lines[start:]) else start


def _is_a_title(line: Line, labels: set[str]) -> bool:
    """As in "3 May 2025", "Game 2, to 50" or "Friday 12 March"."""
    numbers = line.all(Kind.NUMBER)
    if not numbers or line.all(Kind.HOLD, Kind.BUST):
        return False
    if any(map(_YEAR.fullmatch, numbers)):
        return True
    # Among turns with no names, "3/4" would be two of them.
    if (
        labels
        and line.words[0].text.casefold() not in labels
        and len(numbers) < 4
        and _is_dated(line)
    ):
        return True
    dice = [number for number in numbers if DICE.fullmatch(number)]
    if len(numbers) > 2 or len(dice) > 1 or (dice and ":" in line.text):
        return False
    is_a_date = [word.kind for word in line.words] == [Kind.NAME, Kind.NUMBER, Kind.NAME]
    return (is_a_date and (not dice or line.words[-1].text.istitle())) or _has_a_title_word(line)


def _is_dated(line: Line) -> bool:
    numbers = line.all(Kind.NUMBER)
    may_be_dice = all(map(DICE.fullmatch, numbers))
    may_be_a_turn = may_be_dice and (line.words[0].kind is Kind.NAME or numbers[-1].endswith("1"))
    return not may_be_a_turn and _DAY_AND_MONTH.search(line.text) is not None


def _has_a_title_word(line: Line) -> bool:
    return _TITLE.search(line.text.casefold()) is not None


def _counts_columns(line: Line) -> bool:
    """As in "Name, 1, 2, 3", or "Roll 1, Roll 2, Roll 3"."""
    numbers, first = line.all(Kind.NUMBER), line.words[0]
    columns = len(numbers) + _mentions(line.text, *TOTALS)
    counts = columns > 2 and numbers == [str(n + 1) for n in range(len(numbers))]
    is_a_turn = first.is_label or first.before + first.text == "1" or line.all(Kind.HOLD, Kind.BUST)
    return counts and not is_a_turn


def _heads_a_block(line: Line, below: list[Line]) -> bool:
    """Whether a name on a line of its own is a player's. If not, it is a title."""
    if not line.is_one_name or below[0].all(Kind.NAME):
        return False
    if any(each.all(Kind.NAME) and (each is not below[-1] or each.all(*MOVES)) for each in below):
        return True  # another player is named too
    word = line.text.strip(" :").casefold()
    is_a_name = word.isalpha() and word not in PLAIN_TITLES.split() and not _has_a_title_word(line)
    is_a_column = len(below) > 1 and not any(_RULED.search(each.text) for each in below)
    return is_a_name and is_a_column and below[0].number == line.number + 1


def _headings(line: Line) -> list[Heading]:
    if line.all(Kind.NUMBER):
        return []
    names = line.text.split()
    if line.is_one_name and len(names) <= MAX_AT_TABLE and not _has_a_title_word(line):
        return [Heading(name, 0) for name in names] if line.text.istitle() else []  # "Ann Ben Cy"
    placed = zip(line.words, accumulate(word.columns for word in line.words), strict=True)
    headings = [Heading(word.text, column) for word, column in placed if word.kind is Kind.NAME]
    if _mentions(line.text, Kind.ROLL, Kind.POINTS, *TOTALS):  # "Ann rolls", "Ann total"
        return [next(same) for _, same in groupby(headings, lambda heading: heading.name)]
    return headings
