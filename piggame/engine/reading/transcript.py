"""A whole text as entries: each number and move, with where it stands and whose it is said to be.

Titles, headings and names are taken out here. No number is yet taken for a die.
"""

import re
from dataclasses import dataclass
from itertools import accumulate, pairwise, zip_longest
from typing import NamedTuple

from piggame.engine.reading.vocabulary import TITLE_WORDS, Kind
from piggame.engine.reading.words import DICE, TOTALS, Gap, Word, words_of

MOVES = (Kind.NUMBER, Kind.HOLD, Kind.BUST, Kind.LEAVE)
_YEAR = re.compile(r"(?:19|20)\d\d")
_RULED = re.compile(r"[\t|;]|,\S")
_TITLE = re.compile("|".join(rf"(?<![a-z]){word}(?![a-z])" for word in TITLE_WORDS))


class Entry(NamedTuple):
    """One of the kind NAME is a word that we do not know, and ROUND a round that is out of step."""

    kind: Kind
    text: str
    line: int
    column: int
    gap: Gap
    marks: str  # the punctuation before it
    name: str  # the latest one above or before it, as it was first spelled
    is_named: bool  # that name is on its line, or heads its block
    is_rolled: bool  # it follows a word for rolling


@dataclass(slots=True)
class _Line:
    number: int
    text: str
    words: list[Word]

    def all(self, *kinds: Kind) -> list[str]:
        return [word.text for word in self.words if word.kind in kinds]

    @property
    def is_one_name(self) -> bool:
        return len(self.all(Kind.NAME)) == 1 and not self.all(*MOVES, *TOTALS, Kind.WIN)


class Transcript(NamedTuple):
    entries: list[Entry]
    headings: list[tuple[str, int]]  # the names above a table, each with its column
    is_ruled: bool  # they stand in cells, so they cannot be a title such as "Ann vs Ben"
    title_numbers: list[str]

    @property
    def names(self) -> list[str]:
        """Those who make a move, as first spelled, in the order of their first."""
        names = (entry.name for entry in self.entries if entry.kind in MOVES)
        return list(dict.fromkeys(filter(None, names)))


def transcribe(text: str) -> Transcript:
    lines = [
        _Line(number, line, words)
        for number, line in enumerate(text.splitlines(), 1)
        if (words := words_of(line))
    ]
    _find_names_that_are_words(lines)
    start = next((index for index, line in enumerate(lines) if _opens_play(line, lines)), 0)
    while start and not lines[start - 1].all(Kind.NAME, *MOVES):
        start -= 1  # "Round 1"
    if start and _heads_a_block(lines[start - 1], lines[start:]):
        start -= 1
    above, play = lines[:start], lines[start:]
    names = _names(play)
    while len(play) > 1 and _is_a_remark(play[-1], names):
        play.pop()
    entries = _entries(play, names)
    numbers = [number for line in above for number in line.all(Kind.NUMBER)]
    tops = [line for line in above if len(_headings(line)) > 1]
    if not tops or any(entry.name for entry in entries):
        return Transcript(entries, [], False, numbers)
    return Transcript(entries, _headings(tops[-1]), bool(_RULED.search(tops[-1].text)), numbers)


def _find_names_that_are_words(lines: list[_Line]) -> None:
    """Where turns open with "Ann:", one that opens with "Lance:" or "H:" is a player's too."""
    turns = [line for line in lines if line.words[0].is_label and line.all(Kind.NUMBER)]
    if not any(turn.words[0].kind is Kind.NAME for turn in turns):
        return
    for turn in turns:
        label, *rest = turn.words
        is_more_than_a_total = bool(rest) and (len(rest) > 1 or rest[0].text == "1")
        if label.kind in (Kind.ROLL, Kind.HOLD, Kind.BUST, Kind.WIN) and is_more_than_a_total:
            label.kind = Kind.NAME


def _opens_play(line: _Line, lines: list[_Line]) -> bool:
    numbers = line.all(Kind.NUMBER)
    if not numbers or line.all(Kind.HOLD, Kind.BUST) or line is lines[-1]:
        return bool(numbers or line.all(*TOTALS, Kind.BUST))
    return not (_is_a_title(line, numbers) or _numbers_the_columns(line))


def _is_a_title(line: _Line, numbers: list[str]) -> bool:
    """As in "3 May 2025", "Game 2, to 50" or "Friday 12 March"."""
    if any(map(_YEAR.fullmatch, numbers)):
        return True
    dice = [number for number in numbers if DICE.fullmatch(number)]
    if len(numbers) > 2 or len(dice) > 1 or (dice and ":" in line.text):
        return False
    is_a_date = [word.kind for word in line.words] == [Kind.NAME, Kind.NUMBER, Kind.NAME]
    if is_a_date and (not dice or line.words[-1].text.istitle()):
        return True
    return _TITLE.search(line.text.casefold()) is not None


def _numbers_the_columns(line: _Line) -> bool:
    """As in "Name, 1, 2, 3", or "Roll 1, Roll 2, Roll 3"."""
    numbers, first = line.all(Kind.NUMBER), line.words[0]
    counts = len(numbers) > 2 and numbers == [str(n + 1) for n in range(len(numbers))]
    return counts and not first.is_label and first.before + first.text != "1"


def _heads_a_block(line: _Line, below: list[_Line]) -> bool:
    """A name on a line of its own is a title, unless another player is named too."""
    others = [each for each in below if each.all(Kind.NAME)]
    has_others = any(each is not below[-1] or each.all(*MOVES) for each in others)
    return line.is_one_name and has_others and not below[0].all(Kind.NAME)


def _is_a_remark(line: _Line, names: dict[str, str]) -> bool:
    """A last line of unknown words. One that opens with a player may be a move, and is kept."""
    is_unknown = all(word.kind is Kind.NAME for word in line.words)
    return is_unknown and line.words[0].text.casefold().split()[0] not in names


def _headings(line: _Line) -> list[tuple[str, int]]:
    columns = accumulate(word.columns for word in line.words)
    placed = zip(line.words, columns, strict=True)
    names = [(word.text, column) for word, column in placed if word.kind is Kind.NAME]
    return [] if line.all(Kind.NUMBER) else names


def _names(lines: list[_Line]) -> dict[str, str]:
    """The unknown words that stand where a name does, by their folded case."""
    sure: list[str] = []
    bare: list[str] = []
    for line, below in zip_longest(lines, lines[1:]):
        if line.is_one_name and below and not below.all(Kind.NAME):
            sure += line.all(Kind.NAME)
        for word, following in pairwise(line.words):
            if word.kind is not Kind.NAME:
                continue
            if word.is_label or following.kind not in (Kind.NUMBER, Kind.NAME):
                sure.append(word.text)
            elif word is line.words[0] or not word.text.islower():
                bare.append(word.text)
    # Only a text that names its first player with no colon may name the others so.
    unknown = [word for line in lines for word in line.words if word.kind is Kind.NAME]
    opening = lines[0].words[:2] if lines else []
    opens_with_a_name = any(word.kind is Kind.NAME for word in opening)
    if any(word.is_label for word in unknown) or not opens_with_a_name:
        bare.clear()
    return {name.casefold(): name for name in reversed(sure + bare)}


def _entries(lines: list[_Line], names: dict[str, str]) -> list[Entry]:
    entries: list[Entry] = []
    name, heads_block, round_, gap = "", False, "0", Gap.PARAGRAPH
    for above, line in zip([None, *lines], lines, strict=False):
        gap = max(gap, Gap.LINE if above and above.number + 1 == line.number else Gap.PARAGRAPH)
        column, is_named, is_rolled, marks = 0, heads_block, False, ""
        is_one_name = line.is_one_name
        for word in line.words:
            gap, marks = max(gap, word.gap), marks + word.before
            column += word.columns
            player = names.get(word.text.casefold()) if word.kind is Kind.NAME else None
            if player and (word is not line.words[-1] or is_one_name):
                name, is_named, heads_block = player, True, is_one_name
                continue
            if word.kind is Kind.ROLL:
                is_rolled = True
                continue
            if word.kind is Kind.ROUND and (
                is_in_step(word.text, round_) or (name and word.text == "1")
            ):
                gap, round_ = gap if word.text == round_ else Gap.PARAGRAPH, word.text
                continue
            entry = Entry(
                word.kind, word.text, line.number, column, gap, marks, name, is_named, is_rolled
            )
            if not (entries and _says_it_again(entries[-1], entry)):
                entries.append(entry)
            gap, is_rolled, marks = Gap.NONE, False, ""
    return entries


def is_in_step(round_: str, last: str) -> bool:
    return len(last) < 5 and round_ in (last, str(int(last) + 1))


def _says_it_again(earlier: Entry, entry: Entry) -> bool:
    """As in "holds and banks"."""
    same_breath = (earlier.kind, earlier.line, earlier.name) == (entry.kind, entry.line, entry.name)
    other_word = earlier.text.casefold() != entry.text.casefold()
    return same_breath and other_word and entry.kind in (Kind.HOLD, Kind.BUST)
