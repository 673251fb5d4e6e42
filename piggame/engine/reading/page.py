"""A text as its title, its headings and its play, each word with the name that it stands under."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from piggame.engine.reading import vocabulary
from piggame.engine.reading.vocabulary import Kind, kind_of
from piggame.engine.reading.words import MOVES, TOTALS, Gap, Word, without, words_of

_DATE = re.compile(r"(?<!\d)(?:(?:19|20)\d\d|[0-3]?\d([/.月])[0-3]?\d)(?!\d)")
_RULED = re.compile(r"[\t|;]|\S  +\S")
_CSV = re.compile(r'",|,"|\A(?=[^\d\n\t;]*\n).*,\S')  # quoted cells, or "Ann,Ben" on top
_MOST_TITLES = 3  # lines with numbers in them


class Line(NamedTuple):
    text: str
    words: list[Word]

    def all(self, *kinds: Kind) -> list[Word]:
        return [word for word in self.words if word.kind in kinds]

    def mentions(self, words: frozenset[str]) -> bool:
        return any(word in words for word in re.findall(r"[^\W\d]+", self.text.casefold()))

    @property
    def is_one_name(self) -> bool:
        return len(self.all(Kind.NAME)) == 1 and not self.all(*MOVES, *TOTALS, Kind.WIN)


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
        is_title = at + 1 < len(lines) and _is_a_title(lines[at], lines[at + 1 :])
        if not is_title:
            yield _page(lines, at)
        if is_title is False:
            return


def _lines(text: str) -> list[Line]:
    lines: list[Line] = []
    lists_scores = False  # under "Final score:", a name with one number is a score
    rows = text.splitlines()
    if _CSV.search(text):
        rows = ["\t".join(*csv.reader([row])) for row in rows]
    for number, (above, row) in enumerate(pairwise(["", *rows]), 1):
        words = words_of(row, number)
        if not words:
            lists_scores |= bool(lines) and any(
                kind_of(w) in TOTALS for w in re.findall(r"\w+", row)
            )
            continue
        lists_scores &= [word.kind for word in words] == [Kind.NAME, Kind.NUMBER]
        if lists_scores:
            words[1].kind = Kind.TOTAL
        words[0].gap = Gap.LINE if above.strip() else Gap.PARAGRAPH
        lines.append(Line(row, words))
    return lines


def _is_a_title(line: Line, below: list[Line]) -> bool | None:
    """For a line with numbers, which has to show that they are no dice. None, if it may be both."""
    numbers = line.all(Kind.NUMBER)
    if not numbers or line.all(Kind.HOLD, Kind.BUST):
        return False
    is_titled = line.mentions(vocabulary.TITLE_WORDS)
    counts_columns = [word.text for word in numbers] == [str(n + 1) for n in range(len(numbers))]
    is_a_corner = is_titled or (not line.all(Kind.NAME) and numbers[0].gap >= Gap.SPACE)
    if counts_columns and numbers[1:] and is_a_corner and line.text.strip()[0] != "1":
        return bool(below[0].all(Kind.NAME))
    if sum(word.may_be_dice for word in words_of(_DATE.sub(" ", line.text))) > 1:
        return False
    date = _DATE.search(line.text)
    if is_titled or (date and not date[1]):
        return True
    if line.mentions(vocabulary.CALENDAR) and not line.words[0].is_label:
        return None
    is_only_a_date = date and len(line.words) == 2 and date[1] not in below[0].text
    return None if is_only_a_date else False


def _page(lines: list[Line], start: int) -> Page:
    while start and not lines[start - 1].all(Kind.NAME, *MOVES):
        start -= 1  # "Round 1"
    start -= start > 0 and _heads_a_block(lines[start - 1], lines[start:])
    above, play = lines[:start], _with_names(lines[start:])
    numbers = [word.text for line in above for word in line.all(Kind.NUMBER)]
    for line in reversed(above):
        if len(headings := _headings(line)) > 1:
            if headings[-1].text.casefold() in vocabulary.NOTE_WORDS and headings[-1].column:
                notes = headings.pop().column
                play = _with_names(lines[start:], width=notes)
            if not any(word.name for word in play):
                return Page(play, headings, _RULED.search(line.text) is not None, numbers)
    return Page(play, [], False, numbers)


def _heads_a_block(line: Line, below: list[Line]) -> bool:
    """Whether a name on a line of its own is a player's. If not, it is a title."""
    if not line.is_one_name or set(map(_key, below[0].all(Kind.NAME))) - vocabulary.YOU:
        return False
    if any(each.all(Kind.NAME) and (each is not below[-1] or each.all(*MOVES)) for each in below):
        return True  # another player is named too
    is_a_title = line.mentions(vocabulary.TITLE_WORDS | vocabulary.CALENDAR | {"pig"})
    is_a_column = (
        below[1:] and below[0].words[0].gap is Gap.LINE and not _RULED.search(below[0].text)
    )
    return line.text.strip(" :").isalpha() and bool(is_a_column) and not is_a_title


def _headings(line: Line) -> list[Word]:
    names = line.all(Kind.NAME)
    if line.all(Kind.NUMBER):
        return []
    if len(names) == 1 and line.text.istitle() and not line.mentions(vocabulary.TITLE_WORDS):
        return [replace(names[0], text=name) for name in line.text.split()]  # "Ann Ben Cy"
    if any(kind_of(word) in (Kind.ROLL, *TOTALS) for word in re.findall(r"\w+", line.text)):
        return [next(same) for _, same in groupby(names, lambda name: name.text)]  # "Ann total"
    return names


def _with_names(lines: list[Line], width: int | None = None) -> list[Word]:
    """A name holds for the rest of its line or, if it is alone there, until the next name."""
    lines = [
        Line(text, [w for w in words if not width or w.column < width]) for text, words in lines
    ]
    lines = [line for line in lines if line.words]
    players, play = _players(lines), []
    block = ("", 0)
    for line in lines:
        named, is_alone = block, line.is_one_name
        for word in line.words:
            player = players.get(_key(word)) if word.kind in _MAY_NAME else None
            if player is not None and (word is not line.words[-1] or is_alone):
                if player:
                    named = (player, word.line)
                    block = named if is_alone else ("", 0)
                play.append(replace(word, kind=Kind.FILLER))
            else:
                play.append(replace(word, name=named[0], named_on=named[1]))
                named = ("", 0) if word.kind is Kind.WIN else named
    is_a_remark = lines[1:] and lines[-1].all(Kind.NAME) == lines[-1].words
    if is_a_remark and _key(lines[-1].words[0]).split()[0] not in players:
        del play[-len(lines[-1].words) :]
    return without(play, lambda word: word.kind in (Kind.ROLL, Kind.FILLER))


_MAY_NAME = (Kind.NAME, Kind.ROLL, Kind.HOLD, Kind.BUST, Kind.WIN)


def _key(word: Word) -> str:
    if word.kind is not Kind.NAME and not word.is_label:
        return ""
    return "you" if word.text.casefold() == "your" else word.text.casefold()


def _players(lines: list[Line]) -> dict[str, str]:
    """The words that stand where a name does, as first spelled, by their folded case."""
    words = [word for line in lines for word in line.words if word.kind is not Kind.ROUND]
    has_labels = any(word.kind is Kind.NAME and word.is_label for word in words)
    # Only a text that names its first player with no colon may name the others so.
    needs_no_colon = not has_labels and any(word.kind is Kind.NAME for word in words[:2])
    heads = [a for a, b in pairwise(lines) if a.is_one_name and b.all(*MOVES, *TOTALS)]
    named = [line.all(Kind.NAME)[0] for line in heads]
    in_heads = set(map(_key, named))
    for line in lines:
        for word, following in pairwise(line.words):
            opens_line = word is line.words[0]
            if word.kind is Kind.NAME:
                is_bare = needs_no_colon and (opens_line or not word.text.islower())
                if is_bare or word.is_label or following.kind not in (Kind.NUMBER, Kind.NAME):
                    named.append(word)
            elif has_labels and opens_line and word.is_label and word.kind in _MAY_NAME:
                moves = [each.text for each in line.all(*MOVES) if each is not word]
                if moves[1:] or moves == ["1"]:  # among "Ann:" and "Ben:", so is "Lance: 4 6"
                    named.append(word)
    players = {_key(word): word.text for word in sorted(named, key=lambda w: w.line)[::-1]}
    if len(in_heads) > 1 and not in_heads & vocabulary.YOU:  # under "Ann's turn", "you" is Ann
        players |= dict.fromkeys(vocabulary.YOU, "")
    return players
