"""A text as its titles, its headings and its play."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from enum import Flag, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from piggame.engine.reading import vocabulary
from piggame.engine.reading.names import key_of, with_names
from piggame.engine.reading.vocabulary import Kind, kind_of
from piggame.engine.reading.words import MOVES, TOTALS, Gap, Line, Word, words_of

_DATE = re.compile(r"(?<!\d)(?:(?:19|20)\d\d|[0-3]?\d([/.月])[0-3]?\d(?:\1\d\d)?)(?!\d)")
_RULED = re.compile(r"[\t|;]|\S  +\S")
_CSV = re.compile(r'",|,"|\A(?=[^\d\n\t;]*\n).*,\S')  # quoted cells, or "Ann,Ben" on top
_MOST_TITLES = 3  # lines with numbers in them


class Role(Flag):
    TITLE = auto()
    TURN = auto()
    EITHER = TITLE | TURN


class Page(NamedTuple):
    play: list[Word]  # a NAME that is still among these is a word that we do not know
    headings: list[Word]  # none, if the turns themselves are named
    is_ruled: bool  # the headings stand in cells, so they are no title such as "Ann vs Ben"
    title_numbers: list[str]


def pages(text: str) -> Iterator[Page]:
    """Two or more, if a line at the top may be a title and may be a turn."""
    lines = _lines(unicodedata.normalize("NFKC", text))
    numbered = [at for at, line in enumerate(lines) if line.all(Kind.NUMBER, Kind.BUST, *TOTALS)]
    for at in numbered[: _MOST_TITLES + 1] or [0]:
        role = _role(lines[at], lines[at + 1 :]) if lines[at + 1 :] else Role.TURN
        if Role.TURN in role:
            yield _page(lines, at)
        if Role.TITLE not in role:
            return


def _lines(text: str) -> list[Line]:
    lines: list[Line] = []
    lists_scores = False  # under "Final score:", a name with one number is a score
    rows = text.splitlines()
    if _CSV.search(text) and len(text) < csv.field_size_limit():
        rows = ["\t".join(*csv.reader([row])) for row in rows]
    for number, (above, row) in enumerate(pairwise(["", *rows]), 1):
        words = words_of(row, number)
        if not words:
            lists_scores |= bool(lines) and _has_a_word_for(row, *TOTALS)
            continue
        lists_scores &= [word.kind for word in words] == [Kind.NAME, Kind.NUMBER]
        if lists_scores:
            words[1].kind = Kind.TOTAL
        words[0].gap = Gap.LINE if above.strip() else Gap.PARAGRAPH
        lines.append(Line(row, words))
    return lines


def _role(line: Line, below: list[Line]) -> Role:
    """For a line with numbers at the top, which has to show that they are no dice."""
    numbers, names = line.all(Kind.NUMBER), line.all(Kind.NAME)
    named_below = [word for each in below for word in each.all(Kind.NAME)]
    is_titled = line.mentions(vocabulary.TITLE_WORDS)
    is_a_move = line.all(Kind.HOLD, Kind.BUST) and not (is_titled and line.all(Kind.WIN))
    plays_again = len(names) == 1 and key_of(names[0]) in map(key_of, named_below)
    if line.mentions(vocabulary.EXAMPLE):
        return Role.EITHER
    if not numbers or is_a_move or plays_again:
        return Role.TURN
    if _counts_columns(line) and below[0].all(Kind.NAME):
        return Role.TITLE
    dice = [word for word in words_of(_DATE.sub(" ", line.text)) if word.may_be_dice]
    date, is_labelled = _DATE.search(line.text), line.words[0].is_label
    if len(dice) > 1:
        return Role.TURN
    if is_titled or (date and not date[1]):
        return Role.EITHER if dice and is_labelled else Role.TITLE
    is_a_date = line.mentions(vocabulary.CALENDAR) and not is_labelled
    is_a_date |= (
        date is not None and line.text.strip(" .日") == date[0] and date[1] not in below[0].text
    )
    # "Class 3" may be no turn if those below are not named like it.
    is_a_caption = names and line.words == [*names, numbers[0]] and len(numbers[0].text) < 3
    if named_below:
        stands_out = not is_labelled and named_below[0].is_label
    else:
        stands_out = not any(each.all(Kind.HOLD) for each in below)
    return Role.EITHER if is_a_date or (is_a_caption and dice and stands_out) else Role.TURN


def _counts_columns(line: Line) -> bool:
    """As "Name 1 2 3" or "Roll 1, Roll 2" does, above a table."""
    numbers = [word.text for word in line.all(Kind.NUMBER)]
    has_a_corner = line.words[0].follows_a_blank or line.mentions(vocabulary.TITLE_WORDS)
    if len(numbers) < 2 or numbers != [str(n + 1) for n in range(len(numbers))]:
        return False
    return has_a_corner or (line.mentions(vocabulary.A_ROLL) and line.words[1].gap >= Gap.COMMA)


def _page(lines: list[Line], start: int) -> Page:
    while start and not lines[start - 1].all(Kind.NAME, *MOVES):
        start -= 1  # "Round 1"
    start -= start > 0 and _heads_a_block(lines[start - 1], lines[start:])
    above, play = lines[:start], with_names(lines[start:])
    numbers = [word.text for line in above for word in line.all(Kind.NUMBER)]
    if line := next((each for each in reversed(above) if _headings(each)[1:]), None):
        headings = _headings(line)
        if headings[-1].text.casefold() in vocabulary.NOTE_WORDS and headings[-1].column:
            play = with_names(lines[start:], width=headings.pop().column)
        if not any(word.name for word in play):
            play = _notes_on_who_began([*above, lines[-1]], headings) + play
            return Page(play, headings, _RULED.search(line.text) is not None, numbers)
    return Page(play, [], False, numbers)


def _notes_on_who_began(lines: list[Line], headings: list[Word]) -> list[Word]:
    """A table is read from the left, so "Ben started" cannot be set aside like any title."""
    first, *others = map(key_of, headings)
    later = frozenset(others)
    notes = [each for each in lines if each.words == each.all(Kind.NAME) and each.mentions(later)]
    return [note.words[0] for note in notes if not note.mentions(frozenset([first]))]


def _heads_a_block(line: Line, below: list[Line]) -> bool:
    """Whether a name on a line of its own is a player's. If not, it is a title."""
    if not line.is_one_name or set(map(key_of, below[0].all(Kind.NAME))) - vocabulary.YOU:
        return False
    if any(each.all(Kind.NAME) and (each is not below[-1] or each.all(*MOVES)) for each in below):
        return True  # another player is named too
    is_a_title = line.mentions(vocabulary.TITLE_WORDS | vocabulary.CALENDAR)
    is_a_column = (
        below[1:] and below[0].words[0].gap is Gap.LINE and not _RULED.search(below[0].text)
    )
    return line.text.strip(" :").isalpha() and bool(is_a_column) and not is_a_title


def _headings(line: Line) -> list[Word]:
    names = line.all(Kind.NAME)
    if line.all(Kind.NUMBER):
        return []
    if len(names) == 1 and line.text.istitle() and not line.mentions(vocabulary.TITLE_WORDS):
        return [replace(names[0], text=name) for name in names[0].text.split()]  # "Ann Ben Cy"
    if _has_a_word_for(line.text, Kind.ROLL, *TOTALS):
        return [next(same) for _, same in groupby(names, lambda name: name.text)]  # "Ann total"
    return names


def _has_a_word_for(text: str, *kinds: Kind) -> bool:
    """Even one with no number, such as a heading's "Total", which `words_of` drops."""
    return any(kind_of(word) in kinds for word in re.findall(r"\w+", text))
