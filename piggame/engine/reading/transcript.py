"""The play as entries: each number and move, with where it stands and whose it is said to be.

Names and round numbers are taken out here. No number is yet taken for a die.
"""

from itertools import groupby, pairwise, zip_longest
from typing import NamedTuple

from piggame.engine.reading.page import Heading, Line, page_of
from piggame.engine.reading.vocabulary import Kind
from piggame.engine.reading.words import MOVES, Gap


class Entry(NamedTuple):
    """One of the kind NAME is a word that we do not know, and ROUND a round that is out of step."""

    kind: Kind
    text: str
    line: int
    column: int
    gap: Gap
    marks: str  # the punctuation before it
    name: str  # the latest one above or before it, as it was first spelled
    named_on: int  # that name's line, if it is this one or heads this one's block; else 0
    is_rolled: bool  # it follows a word for rolling

    @property
    def is_named(self) -> bool:
        return self.named_on > 0


class Transcript(NamedTuple):
    entries: list[Entry]
    headings: list[Heading]  # none, if the turns themselves are named
    is_ruled: bool
    title_numbers: list[str]

    @property
    def names(self) -> list[str]:
        """Those who make a move, as first spelled, in the order of their first."""
        names = (entry.name for entry in self.entries if entry.kind in MOVES)
        return list(dict.fromkeys(filter(None, names)))


def transcribe(text: str) -> Transcript:
    play, headings, is_ruled, title_numbers = page_of(text)
    names = _names(play)
    while len(play) > 1 and _is_a_remark(play[-1], names):
        play.pop()
    entries = _entries(play, names)
    if any(entry.name for entry in entries):
        headings, is_ruled = [], False
    return Transcript(entries, headings, is_ruled, title_numbers)


def says_hold(entries: list[Entry]) -> bool:
    return any(entry.kind is Kind.HOLD for entry in entries)


def names_come_round(entries: list[Entry]) -> bool:
    """Whether every move is named, and some player comes again after another."""
    moves = [entry for entry in entries if entry.kind in MOVES]
    names = [name for name, _ in groupby(entry.name for entry in moves)]
    return len(names) > len(set(names)) and all(entry.is_named for entry in moves)


def names_each_once(entries: list[Entry]) -> bool:
    """Whether each player's moves all hang on one mention of their name."""
    mentions = {(e.name, e.named_on) for e in entries if e.kind in MOVES and e.is_named}
    return len(mentions) == len({name for name, _ in mentions})


def is_in_step(round_: str, last: str) -> bool:
    return len(last) < 5 and round_ in (last, str(int(last) + 1))


def _is_a_remark(line: Line, names: dict[str, str]) -> bool:
    """A last line of unknown words. One that opens with a player may be a move, and is kept."""
    is_unknown = all(word.kind is Kind.NAME for word in line.words)
    return is_unknown and line.words[0].text.casefold().split()[0] not in names


def _names(lines: list[Line]) -> dict[str, str]:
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
    words = [word for line in lines for word in line.words if word.kind is not Kind.ROUND]
    opens_with_a_name = any(word.kind is Kind.NAME for word in words[:2])
    if not opens_with_a_name or any(word.kind is Kind.NAME and word.is_label for word in words):
        bare.clear()
    return {name.casefold(): name for name in reversed(sure + bare)}


def _entries(lines: list[Line], names: dict[str, str]) -> list[Entry]:
    entries: list[Entry] = []
    name, block, round_, gap = "", 0, "0", Gap.PARAGRAPH
    for above, line in zip([None, *lines], lines, strict=False):
        gap = max(gap, Gap.LINE if above and above.number + 1 == line.number else Gap.PARAGRAPH)
        column, named_on, is_rolled, marks = 0, block, False, ""
        is_one_name = line.is_one_name
        for word in line.words:
            gap, marks = max(gap, word.gap), marks + word.before
            column += word.columns
            player = names.get(word.text.casefold()) if word.kind is Kind.NAME else None
            if player and (word is not line.words[-1] or is_one_name):
                name, named_on, block = player, line.number, line.number * is_one_name
            elif word.kind is Kind.ROLL:
                is_rolled = True
            elif word.kind is Kind.ROUND and (
                is_in_step(word.text, round_) or (name and word.text == "1")
            ):
                gap, round_ = gap if word.text == round_ else Gap.PARAGRAPH, word.text
            else:
                entry = Entry(
                    word.kind, word.text, line.number, column, gap, marks, name, named_on, is_rolled
                )
                if not (entries and _says_it_again(entries[-1], entry)):
                    entries.append(entry)
                gap, is_rolled, marks = Gap.NONE, False, ""
                if word.kind is Kind.WIN:
                    named_on = 0  # "Ann wins 31-5" has both scores
    return entries


def _says_it_again(earlier: Entry, entry: Entry) -> bool:
    """As in "holds and banks"."""
    same_breath = (earlier.kind, earlier.line, earlier.name) == (entry.kind, entry.line, entry.name)
    other_word = earlier.text.casefold() != entry.text.casefold()
    return same_breath and other_word and entry.kind in (Kind.HOLD, Kind.BUST)
