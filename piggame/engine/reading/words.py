"""One line as words: names, numbers and what each number is said to be.

>>> [(word.kind.value, word.text) for word in words_of("Round 2: Mary-Jo rolls ４, holds (4)")]
[('round', '2'), ('name', 'Mary-Jo'), ('roll', 'rolls'), ('number', '4'), ('hold', 'holds'), \
('total', '4')]
"""

import re
import unicodedata
from dataclasses import dataclass
from enum import IntEnum, auto

from piggame.engine.reading.vocabulary import NO, PLAYER_WORDS, UNSPACED, YES, Kind, kind_of

_DIE_FACES = "⚀⚁⚂⚃⚄⚅"
_PUNCTUATION = r"\s!-/:-@\[-`{-~¡¿«»·–—‘-„•…→⇒、。《-】،؛"
_CHINESE = "|".join(UNSPACED)
_HANDLE = r"^[A-Za-z]+\d+[A-Za-z][A-Za-z\d]*(?=:)"  # "R2D2:"
_WORD = re.compile(
    rf"{_HANDLE}|=|\d+|h(?=x\d)|x\d|{_CHINESE}|(?:(?!{_CHINESE})[^\d{_PUNCTUATION}])+"
)
_BETWEEN_FACES = re.compile(rf"(?<=[{_DIE_FACES}])(?=[{_DIE_FACES}])")
_APOSTROPHES = ("'", "’")
_SMALL_WORDS = (Kind.FILLER, Kind.THEN)
DICE = re.compile(r"[2-6]*1(?!0)|[2-6]+$")  # up to a bust; "10" is a number, not a 1 and a 0
MOVES = (Kind.NUMBER, Kind.HOLD, Kind.BUST, Kind.LEAVE)
TOTALS = (Kind.TOTAL, Kind.SCORE)


class Gap(IntEnum):
    """How far apart two words stand. The layout says from which width a gap parts turns."""

    NONE = auto()
    SPACE = auto()
    WIDE = auto()
    COMMA = auto()
    CELL = auto()
    LINE = auto()
    PARAGRAPH = auto()


_GAPS = (
    (Gap.CELL, re.compile(r'[\t/\\|;؛]|",|,"|\], ?\[')),
    (Gap.COMMA, re.compile(r"[,.、。،]")),
    (Gap.WIDE, re.compile(r"  |[–—>→⇒&]| -|- ")),
    (Gap.SPACE, re.compile(r".")),
)


@dataclass(slots=True)
class Word:
    kind: Kind
    text: str
    before: str  # the spaces and punctuation on each side
    after: str

    @property
    def gap(self) -> Gap:
        return next((gap for gap, marks in _GAPS if marks.search(self.before)), Gap.NONE)

    @property
    def columns(self) -> int:
        """How many of a table's columns on it is from the word before."""
        return sum(map(self.before.count, "\t|;,"))

    @property
    def is_label(self) -> bool:
        return self.after.lstrip(" *").startswith(":")


def plain_character(character: str) -> str:
    """Any digit or die as an ASCII digit, any space as a space, and nothing for the invisible."""
    if character.isdecimal():
        return str(int(character))
    if character in _DIE_FACES:
        return str(_DIE_FACES.index(character) + 1)
    if character.isspace():
        return " "
    is_invisible = unicodedata.category(character) == "Cf"
    return "" if is_invisible else character


def words_of(line: str) -> list[Word]:
    cells = _BETWEEN_FACES.sub(" ", line).split("\t")
    line = "\t".join("".join(map(plain_character, cell)) for cell in cells)
    gaps = _WORD.split(line)
    words = [
        Word(_kind(text), "You" if text.casefold() == "your" else text, before, after)
        for text, before, after in zip(_WORD.findall(line), gaps, gaps[1:], strict=False)
    ]
    words = _without_prompt(words)
    for earlier, word, following in zip([None, *words], words, [*words[1:], None], strict=False):
        is_elided = word.after in _APOSTROPHES and following and following.kind is Kind.HOLD
        if not is_elided and _is_a_name_too(word, earlier):  # "S'arrêter" has no initial
            word.kind = Kind.NAME
    words = _with_numbers_explained(_with_whole_names(words))
    if [word.kind for word in words[:2]] == [Kind.WIN, Kind.NAME]:  # "Winner: Ann"
        words[:2] = words[1], words[0]
    return words


def _kind(text: str) -> Kind:
    if text.isdecimal():
        return Kind.NUMBER
    return Kind.LEAVE if text[0] == "x" and text[1:].isdecimal() else kind_of(text)


def _is_a_name_too(word: Word, earlier: Word | None) -> bool:
    """As when "A" plays "B", or "Sam B:" plays "Sam H:"."""
    is_an_initial = len(word.text) == 1 and word.text.isupper() and word.before not in _APOSTROPHES
    if word.kind not in _SMALL_WORDS:
        return is_an_initial and word.is_label and earlier is not None and earlier.kind is Kind.NAME
    if earlier is None:
        return is_an_initial or word.is_label
    return is_an_initial and not (earlier.kind is Kind.ROLL and word.before == " ")


def _without_prompt(words: list[Word]) -> list[Word]:
    """A program's "Roll or hold?" or "Roll again?" is no move. The answer to it is."""
    asked = next((index + 1 for index, word in enumerate(words) if "?" in word.after), 0)
    question, kinds = words[:asked], {word.kind for word in words[:asked]}
    if {Kind.ROLL, Kind.HOLD} <= kinds:
        return [w for w in question if w.kind not in (Kind.ROLL, Kind.HOLD)] + words[asked:]
    answer = words[-1].text.casefold() if words[asked:] and "/" not in words[-1].before else ""
    if answer in YES | NO and kinds & {Kind.ROLL, Kind.HOLD} and Kind.NUMBER not in kinds:
        holds = (answer in YES) == (Kind.HOLD in kinds)
        return [Word(Kind.HOLD, answer, "", "")] if holds else []
    return words


def _with_whole_names(words: list[Word]) -> list[Word]:
    """Makes one word of "Mary-Jo", "Ana de Luz" or "Player 2"."""
    joined: list[Word] = []
    name: Word | None = None
    between = ""
    for word in words:
        if name and word.gap <= Gap.SPACE and ":" not in word.before:
            if word.kind is Kind.FILLER and not word.is_label:
                between += word.before + word.text
                joined.append(word)
                continue
            if word.kind in (Kind.NAME, Kind.FILLER) or (not between and _numbers(name, word)):
                while joined[-1] is not name:
                    joined.pop()
                name.text += between + word.before + word.text
                name.after, between = word.after, ""
                continue
        name, between = (word if word.kind is Kind.NAME else None), ""
        joined.append(word)
    return joined


def _numbers(name: Word, word: Word) -> bool:
    """Whether the word is the number in "Player 2", "Sam 2:" or "P2"."""
    if word.kind is not Kind.NUMBER or len(word.text) > 2:
        return False
    is_attached = not word.before and name.text.isascii() and word.after != ""
    return name.text.rpartition(" ")[2].casefold() in PLAYER_WORDS or word.is_label or is_attached


def _with_numbers_explained(words: list[Word]) -> list[Word]:
    """A word such as "total" or "round" gives way to its number, which takes its kind."""
    kept: list[Word] = []
    said: Kind | None = None
    is_score_line, has_begun = False, False
    for word, following in zip(words, [*words[1:], None], strict=False):
        if word.gap >= Gap.COMMA or (said is Kind.ROUND and ":" in word.before):
            said = None
        if word.kind in (*TOTALS, Kind.POINTS):
            if word.kind is not Kind.POINTS or _introduces(kept, following):
                is_score = word.kind is Kind.SCORE and said is not Kind.ROUND  # not "turn score"
                said = Kind.SCORE if is_score else Kind.TOTAL
                is_score_line = not has_begun
            elif kept and kept[-1].kind is Kind.NUMBER:
                kept[-1].kind = Kind.TOTAL
            word.kind = Kind.FILLER
        elif word.kind is Kind.ROUND:
            is_somebodys = word.before == " " and bool(kept) and kept[-1].text == "s"
            said = said or (None if is_somebodys else Kind.ROUND)
            word.kind = Kind.FILLER
        elif word.kind is Kind.NUMBER:
            if said or is_score_line:
                word.kind = said or Kind.TOTAL
            elif word.before.rstrip().endswith("(") and word.after.lstrip().startswith(")"):
                word.kind = Kind.TOTAL
            elif word.is_label and following and kept and kept[-1].kind is Kind.ROLL:
                word.kind = Kind.FILLER  # "Roll 2: 6" counts the rolls
            said = None
        elif word.kind is not Kind.FILLER:
            said = None
            is_score_line = word.kind is Kind.WIN or (is_score_line and word.kind is Kind.NAME)
        kept.append(word)
        has_begun |= word.kind is not Kind.FILLER
    return _without_fillers(kept)


def _introduces(earlier: list[Word], following: Word | None) -> bool:
    """Whether "points" is about the number after it."""
    if following is None or (earlier and earlier[-1].kind in TOTALS):
        return False
    return following.kind is Kind.NUMBER and following.gap <= Gap.WIDE


def _without_fillers(words: list[Word]) -> list[Word]:
    """The punctuation before a word that is dropped goes to the next one."""
    kept, carried = [], ""
    for word in words:
        if word.kind in _SMALL_WORDS:
            carried += word.before.strip(" ") + ("&" if word.kind is Kind.THEN else "")
        else:
            word.before, carried = carried + word.before, ""
            kept.append(word)
    return kept
