"""Evens out the ways in which people write rolls, holds and the ends of turns.

These work on English text alone, and know nothing of its layout. To read a game, use `reading`.

>>> split_at_turn_marks(plain("４ ６ ３ HOLD, 5 1"))
['4 6 3 h', '5 1']
>>> split_at_turn_marks(plain("4,6,3,hold,5,1"))
['4 6 3 h 5 1']
"""

import re
import unicodedata

from piggame.engine.reading.words import plain_character

_HOLD = re.compile(r"(?i)(?<![^\W\d])(?:h|holds?|held|bank(?:s|ed)?|stop|stick)(?![^\W\d])")
_JOINING_WORD = re.compile(r"\b(?:then|and)\b")
_FILLER = re.compile(r"\broll(?:s|ed)?\b|(?<=1)[ ,(]*bust(?:ed)?\b\)?|[-–—+>→!\"“”]")
_LINE_NUMBER = re.compile(r"(?i)^ *(?:turn *)?(\d{1,4}) *[.:)]", re.MULTILINE)
_TOTAL = re.compile(r"(?i)(?:=|\b(?:total|score) *:?|(?<=\bh):) *(\d+)|\( *(\d+) *\)")
# Whose turn it is, as in "Ann:" or "Player 2:". It opens a line, or follows a mark or a move.
_LABEL = re.compile(
    r"(?im)(?:^|(?<=[,;/|.):\d])|(?<=h )(?<![^\W\d]h )) *"
    r"(?!turn *\d|h\b)([^\W\d][^\n\d,;/|:]{0,18}\d?) *:"
)

# Marks from the strongest down, each with what shows that it parts turns and not single moves.
# Commas need two rolls of one turn between them, since "4, 6, 3 hold" is one turn.
_TWO_MOVES, _TWO_ROLLS = re.compile(r"\w\W*\w"), re.compile(r"(?<![=\d])[2-6] *\d")
_MARKS = (
    (re.compile(r"\n"), _TWO_MOVES),
    (re.compile(r"[/\\|;؛]"), _TWO_MOVES),
    (re.compile(r"[,.、。،]"), _TWO_ROLLS),
)


def evened(text: str) -> str:
    """ASCII digits, no line numbers, `h` for a hold and `=` before a total."""
    lines = unicodedata.normalize("NFKC", text).splitlines()
    text = "\n".join("".join(map(plain_character, line)) for line in lines)
    text = re.sub(" +", " ", text)  # a long run of spaces would make the patterns slow
    return _TOTAL.sub(r" =\1\2 ", _HOLD.sub("h", _without_line_numbers(text)))


def plain(text: str) -> str:
    """Evened, in lower case, and with none of the words that change nothing."""
    return _FILLER.sub(" ", _JOINING_WORD.sub(",", evened(text).casefold()))


def split_at_labels(text: str) -> list[tuple[str, str]]:
    """Each player's name, with what follows it. What comes before the first has no name."""
    unnamed, *rest = _LABEL.split(text)
    return [("", unnamed), *zip(map(str.strip, rest[::2]), rest[1::2], strict=True)]


def split_at_turn_marks(text: str) -> list[str]:
    """The pieces that the typist marked off as turns: just one, if no mark parts turns."""
    pieces = [text]
    for mark, sign_of_a_turn in _MARKS:
        finer = [part for piece in pieces for part in mark.split(piece)]
        parts_turns = any(sign_of_a_turn.search(part) for part in finer)
        pieces = finer if parts_turns else [mark.sub(" ", piece) for piece in pieces]
    return [" ".join(piece.split()) for piece in pieces if piece.strip()]


def _without_line_numbers(text: str) -> str:
    numbers = [int(number) for number in _LINE_NUMBER.findall(text)]
    is_a_numbered_list = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return _LINE_NUMBER.sub("", text) if is_a_numbered_list else text
