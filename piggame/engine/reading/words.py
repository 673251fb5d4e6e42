"""One line as words: names, moves, and numbers with what each is said to be.

>>> [(word.kind.value, word.text) for word in words_of("Round 2: Mary-Jo rolls ４, holds (4)")]
[('round', '2'), ('name', 'Mary-Jo'), ('roll', 'rolls'), ('number', '4'), ('hold', 'holds'), \
('total', '4')]
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import NamedTuple

from piggame.engine.reading.vocabulary import A_ROLL, NO, PLAYER_WORDS, UNSPACED, YES, Kind, kind_of

MOVES = (Kind.NUMBER, Kind.HOLD, Kind.BUST, Kind.LEAVE)
TOTALS = (Kind.TOTAL, Kind.SCORE)
DICE = re.compile(r"[2-6]*1(?!0)|[2-6]+$")  # up to a bust; "10" is a number, not a 1 and a 0

_DIE_FACES = "⚀⚁⚂⚃⚄⚅"
_PUNCTUATION = r"\s!-/:-@\[-`{-~¡¿«»·–—‘-„•…→⇒、。《-】،؛"
_CHINESE = "|".join(UNSPACED)
_LETTERS = rf"(?:(?!{_CHINESE})[^\d{_PUNCTUATION}])+"
_HANDLE = r"\b[A-Za-z]+\d+[A-Za-z]\w*(?=:)"  # "R2D2:"
_BLOT = r"~~|(?<=\d)\*(?=\d)|(?<=\d )(?:\?|\.\.\.)(?= ?\d)"  # struck out, "times", or forgotten
_WORD = re.compile(rf"{_HANDLE}|{_BLOT}|=|\d+|h(?=x\d)|x\d|{_CHINESE}|{_LETTERS}")
_BETWEEN_FACES = re.compile(rf"(?<=[{_DIE_FACES}])(?=[{_DIE_FACES}])")
_APOSTROPHES = ("'", "’")
_SMALL_WORDS = (Kind.FILLER, Kind.THEN)


class Gap(IntEnum):
    """How far apart two words stand."""

    NONE = auto()
    SPACE = auto()
    WIDE = auto()
    COMMA = auto()
    CELL = auto()
    LINE = auto()
    PARAGRAPH = auto()


_GAPS = (
    (Gap.CELL, re.compile(r"[\t/\\|;؛]|\], ?\[")),
    (Gap.COMMA, re.compile(r"[,.、。،]")),
    (Gap.WIDE, re.compile(r"  |[–—>→⇒&]| -|- ")),
    (Gap.SPACE, re.compile(r".")),
)


@dataclass(slots=True, eq=False)
class Word:
    """Equal only to itself, so that a set can tell one "4" from the next."""

    kind: Kind
    text: str
    before: str  # the spaces and punctuation on each side
    after: str
    line: int
    gap: Gap
    column: int  # of a table
    follows_a_blank: bool  # an empty cell
    name: str = ""  # whose move the text says that it is
    named_on: int = 0  # the line that says so
    is_rolled: bool = False  # it follows a word such as "rolls"

    @property
    def is_label(self) -> bool:
        return self.after.lstrip(" *").startswith(":")

    @property
    def may_be_dice(self) -> bool:
        return self.kind is Kind.NUMBER and DICE.fullmatch(self.text) is not None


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


def words_of(line: str, number: int = 1) -> list[Word]:
    line = "".join(c if c == "\t" else plain_character(c) for c in _BETWEEN_FACES.sub(" ", line))
    marks, column = _WORD.split(line), 0
    words: list[Word] = []
    for text, before, after in zip(_WORD.findall(line), marks, marks[1:], strict=False):
        gap = next((gap for gap, pattern in _GAPS if pattern.search(before)), Gap.NONE)
        # One comma may stand between two dice, so only an empty cell is sure to be a column.
        cells = sum(map(before.count, "\t|;")) + max(before.count(",") - bool(words), 0)
        column += cells
        follows_a_blank = cells > bool(words) or ",," in before
        words.append(Word(_kind(text), text, before, after, number, gap, column, follows_a_blank))
    for earlier, word, following in _with_neighbours(words):
        if _is_an_initial(earlier, word, following):
            word.kind = Kind.NAME
    words = _with_whole_names(_without_prompt(words))
    _explain_numbers(words)
    words = without(words, lambda word: word.kind in _SMALL_WORDS)
    if [word.kind for word in words[:2]] == [Kind.WIN, Kind.NAME]:  # "Winner: Ann"
        words[:2] = words[1], words[0]
    return words


def without(words: list[Word], is_dropped: Callable[[Word], bool]) -> list[Word]:
    """The next word takes over a dropped one's gap, and is a die after "rolls" or "and"."""
    kept, gap, is_rolled = [], Gap.NONE, False
    for word in words:
        gap = max(gap, Gap.COMMA if word.kind is Kind.THEN else Gap.NONE, word.gap)
        is_rolled = word.is_rolled or (is_rolled and word.gap < Gap.LINE)
        if is_dropped(word):
            is_rolled |= word.kind in (Kind.ROLL, Kind.THEN)
        else:
            is_same = (gap, is_rolled) == (word.gap, word.is_rolled)
            kept.append(word if is_same else replace(word, gap=gap, is_rolled=is_rolled))
            gap, is_rolled = Gap.NONE, False
    return kept


def _kind(text: str) -> Kind:
    if text.isdecimal():
        return Kind.NUMBER
    if text[0] in "~*?.":
        return Kind.BLOT
    return Kind.LEAVE if text[0] == "x" and text[1:].isdecimal() else kind_of(text)


def _with_neighbours(words: list[Word]) -> Iterator[tuple[Word | None, Word, Word | None]]:
    return zip([None, *words], words, [*words[1:], None], strict=False)


def _is_an_initial(earlier: Word | None, word: Word, following: Word | None) -> bool:
    """As when "A" plays "B", or "Sam B:" plays "Sam H:". "S'arrêter" has none."""
    is_a_capital = len(word.text) == 1 and word.text.isupper() and word.before not in _APOSTROPHES
    if following and word.after in _APOSTROPHES:
        is_a_capital &= following.text == "s" or following.text.istitle()
    if earlier is None:
        return word.kind in _SMALL_WORDS and (is_a_capital or word.is_label)
    if word.kind in _SMALL_WORDS:
        return is_a_capital and earlier.kind is not Kind.ROLL
    return is_a_capital and word.is_label and earlier.kind is Kind.NAME


def _without_prompt(words: list[Word]) -> list[Word]:
    """A program's "Roll or hold?" or "Roll again?" is no move. The answer to it is."""
    asked = next((index + 1 for index, word in enumerate(words) if "?" in word.after), 0)
    question, kinds = words[:asked], {word.kind for word in words[:asked]}
    if {Kind.ROLL, Kind.HOLD} <= kinds:
        return [w for w in question if w.kind not in (Kind.ROLL, Kind.HOLD)] + words[asked:]
    answer = words[-1].text.casefold() if words[asked:] and "/" not in words[-1].before else ""
    has_numbers = any(word.kind is Kind.NUMBER for word in words)
    if answer in YES | NO and kinds & {Kind.ROLL, Kind.HOLD} and not has_numbers:
        holds = (answer in YES) == (Kind.HOLD in kinds)
        who = [word for word in question if word.kind is Kind.NAME and word.is_label]
        return [*who, replace(words[-1], kind=Kind.HOLD)] if holds else []
    return words


def _with_whole_names(words: list[Word]) -> list[Word]:
    """Makes one word of "Mary-Jo", "Ana de Luz", "R2D2" or "Player 2"."""
    joined: list[Word] = []
    name = None  # where the latest begins, while only small words have followed it
    for word in words:
        if name is None or word.gap > Gap.SPACE or ":" in word.before:
            name = len(joined) if word.kind is Kind.NAME else None
        elif word.kind is Kind.NAME or _ends_a_name(word, joined[-1]):
            joined[name].text += "".join(w.before + w.text for w in [*joined[name + 1 :], word])
            joined[name].after = word.after
            del joined[name + 1 :]
            continue
        elif word.kind is not Kind.FILLER:
            name = None
        joined.append(word)
    return joined


def _ends_a_name(word: Word, name: Word) -> bool:
    if word.kind is not Kind.NUMBER or name.kind is not Kind.NAME or len(word.text) > 2:
        return word.kind is Kind.FILLER and word.is_label
    is_attached = not word.before and name.text.isascii() and (word.after or name.text.isupper())
    is_a_player = name.text.rpartition(" ")[2].casefold() in PLAYER_WORDS
    return is_a_player or word.is_label or bool(is_attached)


def _explain_numbers(words: list[Word]) -> None:
    """A word such as "total" or "round" gives its kind to its number, and becomes a filler."""
    said: Kind | None = None
    is_score_line, has_begun = False, False
    for earlier, word, following in _with_neighbours(words):
        if word.gap >= Gap.COMMA or (said is Kind.ROUND and ":" in word.before):
            said = None
        if word.kind is Kind.POINTS and earlier and earlier.kind in (Kind.NUMBER, *TOTALS):
            is_a_label = earlier.kind is Kind.NUMBER and word.is_label
            if not is_a_label and word.gap <= Gap.SPACE:  # "10 points"
                earlier.kind = Kind.TOTAL if earlier.kind is Kind.NUMBER else earlier.kind
                word.kind = Kind.FILLER
        if word.kind in (*TOTALS, Kind.POINTS):
            is_score = word.kind is Kind.SCORE and said is not Kind.ROUND  # not "turn score"
            said, is_score_line = Kind.SCORE if is_score else Kind.TOTAL, not has_begun
            word.kind = Kind.FILLER
        elif word.kind is Kind.ROUND:
            is_somebodys = earlier and earlier.text == "s" and word.before == " "
            said, word.kind = said or (None if is_somebodys else Kind.ROUND), Kind.FILLER
        elif word.kind is Kind.NUMBER:
            is_bracketed = word.before.rstrip().endswith("(") and word.after.lstrip()[:1] == ")"
            is_banked = earlier and earlier.kind is Kind.HOLD and ":" in word.before
            if said or is_score_line or is_bracketed or is_banked:
                word.kind = said or Kind.TOTAL
            elif earlier and following and _counts_rolls(earlier, word, following):
                word.kind = Kind.FILLER
            said = None
        elif word.kind is not Kind.FILLER:
            said = None
            is_score_line = word.kind is Kind.WIN or (is_score_line and word.kind is Kind.NAME)
        has_begun |= word.kind is not Kind.FILLER


def _counts_rolls(earlier: Word, number: Word, following: Word) -> bool:
    """As in "Roll 2: 6"."""
    return earlier.text.casefold() in A_ROLL and number.is_label and following.may_be_dice
