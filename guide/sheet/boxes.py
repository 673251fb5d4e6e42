"""What is typed in one box: a turn's dice, and perhaps how it ended.

>>> moves_in("4, 6"), moves_in("5 -")
([Roll(face=4), Roll(face=6), Hold()], [Roll(face=5), Roll(face=1)])
"""

from enum import StrEnum, auto

import regex

from guide.sheet.vocabulary import Sense
from guide.sheet.words import evened, words_in
from piggame.engine.rules import BUST_FACE, FACES, Hold, Move, Roll

MAX_LENGTH = 120

_STRAY = regex.compile(r"[^\w\s,.;:+/|、()'’×✗❌–—-]|_")


class Cause(StrEnum):
    MISSING = auto()
    TOO_LONG = auto()
    SHEET_IS_FULL = auto()
    NOT_A_DIE = auto()
    NO_SUCH_FACE = auto()
    NO_DICE = auto()
    AFTER_BUST = auto()
    HELD_AFTER_BUST = auto()
    ALREADY_WON = auto()


class Fault(Exception):
    """Why a box cannot be right."""

    def __init__(self, cause: Cause, **values: str | int) -> None:
        super().__init__(cause)
        self.cause, self.values = cause, values


def moves_in(box: str) -> list[Move]:
    """A whole turn: one that does not end in a 1, a dash or an X was held."""
    if len(box) > MAX_LENGTH:
        raise Fault(Cause.TOO_LONG, most=MAX_LENGTH)
    text = evened(box).strip()
    if not text:
        raise Fault(Cause.MISSING)
    if stray := _STRAY.search(text):
        raise Fault(Cause.NOT_A_DIE, text=stray[0])
    faces, ending = _dice_and_ending(text)
    if wrong := [face for face in faces if face not in FACES]:
        raise Fault(Cause.NO_SUCH_FACE, face=wrong[0])
    if BUST_FACE in faces[:-1]:
        raise Fault(Cause.AFTER_BUST)
    is_bust = faces[-1:] == [BUST_FACE]
    if is_bust and ending is Sense.HOLD:
        raise Fault(Cause.HELD_AFTER_BUST)
    if not faces and ending is not Sense.BUST:
        raise Fault(Cause.NO_DICE)
    last: list[Move] = [] if is_bust else [Roll(BUST_FACE) if ending is Sense.BUST else Hold()]
    return [*map(Roll, faces), *last]


def _dice_and_ending(text: str) -> tuple[list[int], Sense | None]:
    faces: list[int] = []
    words = list(words_in(regex.sub("[-–—]", " ", text)))
    ending = next((word.sense for word in words if word.sense in (Sense.HOLD, Sense.BUST)), None)
    last_die = max((at for at, word in enumerate(words) if word.sense is Sense.NUMBER), default=-1)
    for at, word in enumerate(words):
        if word.sense is Sense.NUMBER:
            faces += map(int, word.text)
        elif at < last_die or word.sense not in (ending, Sense.PLAIN) or ending is None:
            raise Fault(Cause.NOT_A_DIE, text=word.text)
    return faces, ending or (Sense.BUST if text[-1] in "-–—" else None)
