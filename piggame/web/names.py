"""Players' names: shown as typed, in any script, without disturbing what is around them."""

import unicodedata
from collections.abc import Iterable
from itertools import count

import regex
from django.core.exceptions import ValidationError

MAX_VISIBLE = 20
_MAX_CODE_POINTS = 160  # room for twenty family emoji, but not for towers of accents
_DEFAULTS = ("Truffle", "Clover", "Acorn", "Biscuit", "Pickle")

# Joiners, variation selectors and tags stay: emoji and several scripts need them.
_UNWANTED = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060\ufeff]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800]")


def clean_name(typed: str) -> str:
    """The name to keep, or "" when nothing visible was typed."""
    name = " ".join(_UNWANTED.sub("", " ".join(typed.split())).split())
    visible = len(_characters(name))
    if visible > MAX_VISIBLE:
        raise ValidationError(
            f"A name can have up to {MAX_VISIBLE} characters, and this one has {visible}."
        )
    if len(name) > _MAX_CODE_POINTS:
        raise ValidationError("That name has more accents and marks than we can show.")
    return name if _look_of(name) else ""


def distinct(name: str, taken: Iterable[str]) -> str:
    """A name that can be told from the others: a second Sam is "Sam 2", a blank gets a default."""
    looks = {_look_of(other) for other in taken}
    if not name:
        name = next((each for each in _DEFAULTS if _look_of(each) not in looks), _DEFAULTS[0])
    if _look_of(name) not in looks:
        return name
    stem = "".join(_characters(name)[: MAX_VISIBLE - len(" 2")]).rstrip()
    return next(f"{stem} {n}" for n in count(2) if _look_of(f"{stem} {n}") not in looks)


def _characters(name: str) -> list[str]:
    """As a reader counts them: a family emoji, or a letter with its accents, is one."""
    return regex.findall(r"\X", name)


def _look_of(name: str) -> str:
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold().strip()
