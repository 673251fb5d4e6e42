"""A line as words, each with how far it stands from the one before."""

import unicodedata
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

import regex

from guide.sheet.vocabulary import FACES, PLAYER, UNSPACED, Sense, plain, sense_of

# As in "4-6", "4 6", "4 - 6", "4, 6" and "4; 6".
Gap = IntEnum("Gap", "TIGHT SPACE DASH COMMA STOP")

LETTER = r"[^\P{L}\p{Han}]"
_WORD = regex.compile(
    rf"""(?P<NUMBER>[0-9]+)
    | (?P<BLOT>\? | ~~ | (?<=\d)\*(?=\d) | (?<=\d\ ?)[_…](?=\ ?\d) | (?<=\d)s\b)
    | (?P<BUST>(?<![-–—]\ ?)[-–—](?=\ ?(?:$|[,;|/\t(=])) | (?<=\d)[-–—](?=\ ))
    | (?:{PLAYER})\ ?\#?\d | {UNSPACED} | (?:(?!{UNSPACED})\p{{Han}})+ | (?<=\d){LETTER}+
    | {LETTER}(?:{LETTER}|[\p{{M}}\d]|(?:-|['’](?!s\b)){LETTER})*""",
    regex.VERBOSE | regex.IGNORECASE,
)
_COLOUR_CODE = regex.compile(r"\x1b\[[\d;]{0,20}m")  # from a terminal
_DIGIT = regex.compile(r"[^\D0-9]")
_WIDE = regex.compile(r"[！-～\p{Zs}--[ ]]+", regex.VERSION1)
_ALIKE = str.maketrans("⚀⚁⚂⚃⚄⚅،−“”", '123456,-""', "\0\ufeff\u200b\u200e\u200f\ufe0f\u20e3")
_STOP = regex.compile(r"[;|/\t()\[\]。!#]|[.:] |  ")


class Word(NamedTuple):
    sense: Sense
    text: str
    lead: str = ""  # the spaces and marks in front of it

    @property
    def gap(self) -> Gap:
        if self.lead == " ":
            return Gap.SPACE
        if self.lead in ",-+.、":
            return Gap.TIGHT
        return Gap.STOP if _STOP.search(self.lead) else Gap.COMMA if "," in self.lead else Gap.DASH


def evened(text: str) -> str:
    """With the digits of any script, pictures of dice and full-width marks as in ASCII."""
    text = _COLOUR_CODE.sub("", text).translate(_ALIKE)
    return _DIGIT.sub(_in_ascii, _WIDE.sub(_narrowed, text))


def _narrowed(wide: regex.Match[str]) -> str:
    return unicodedata.normalize("NFKC", wide[0])


def _in_ascii(digit: regex.Match[str]) -> str:
    return str(unicodedata.decimal(digit[0], digit[0]))


def words_in(text: str) -> Iterator[Word]:
    end = 0
    for found in _WORD.finditer(text):
        word, lead, end = found[0], text[end : found.start()], found.end()
        if found.lastgroup:
            yield Word(Sense[found.lastgroup], word, lead)
        elif face := FACES.get(plain(word)):
            yield Word(Sense.NUMBER, face, lead)
        else:
            yield Word(sense_of(word), word, lead)


def senses_in(text: str) -> list[Sense]:
    return [word.sense for word in words_in(text)]
