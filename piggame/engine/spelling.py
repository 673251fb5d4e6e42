"""Evens out the ways in which people write rolls, holds and the ends of turns.

>>> split_at_turn_marks(plain("４ ６ ３ HOLD, 5 1"))
['4 6 3 h', '5 1']
>>> split_at_turn_marks(plain("4,6,3,hold,5,1"))
['4 6 3 h 5 1']
"""

import re
import unicodedata

_HOLD = re.compile(r"(?<![^\W\d])(?:holds?|held|bank(?:s|ed)?|stop|stick)(?![^\W\d])")
_JOINING_WORD = re.compile(r"\b(?:then|and)\b")
_FILLER = re.compile(r"\broll(?:s|ed)?\b|(?<=1)[ ,(]*bust(?:ed)?\b\)?|[-–—+>→!\"“”]")
_LINE_NUMBER = re.compile(r"^ *(?:turn *)?(\d{1,4}) *[.:)]", re.MULTILINE)
_TOTAL = re.compile(r"= *(\d+)|\( *(\d+) *\)")
# Whose turn it is, as in "Ann:" or "Player 2:", at the start of a line or after a mark.
_LABEL = re.compile(
    r"(?:^|(?<=[,;/|.):])) *(?!turn *\d)([^\W\d][^\n\d,;/|:]{0,18}\d?) *:",
    re.IGNORECASE | re.MULTILINE,
)
_DIE_FACES = "⚀⚁⚂⚃⚄⚅"

# Marks from the strongest down, each with what shows that it parts turns and not single moves.
# Commas need two rolls of one turn between them, since "4, 6, 3 hold" is one turn.
_TWO_MOVES, _TWO_ROLLS = re.compile(r"\w\W*\w"), re.compile(r"(?<![=\d])[2-6] *\d")
_MARKS = (
    (re.compile(r"\n"), _TWO_MOVES),
    (re.compile(r"[/\\|;؛]"), _TWO_MOVES),
    (re.compile(r"[,.、。،]"), _TWO_ROLLS),
)


def plain(text: str) -> str:
    """Lower case, ASCII digits, `h` for a hold, `=` before a total, and no idle words."""
    text = _HOLD.sub("h", _without_line_numbers(plain_characters(text).casefold()))
    return _FILLER.sub(" ", _JOINING_WORD.sub(",", _TOTAL.sub(r" =\1\2 ", text)))


def plain_characters(text: str) -> str:
    lines = unicodedata.normalize("NFKC", text).splitlines()
    return "\n".join("".join(map(_plain_character, line)) for line in lines)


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


def _plain_character(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    if character in _DIE_FACES:
        return str(_DIE_FACES.index(character) + 1)
    if character.isspace():
        return " "
    is_invisible = unicodedata.category(character) == "Cf"
    return "" if is_invisible else character


def _without_line_numbers(text: str) -> str:
    numbers = [int(number) for number in _LINE_NUMBER.findall(text)]
    is_a_numbered_list = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return _LINE_NUMBER.sub("", text) if is_a_numbered_list else text
