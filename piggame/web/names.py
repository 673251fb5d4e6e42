"""Players' names: shown as typed, in any script, without disturbing what is around them."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, count

import regex
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MAX_VISIBLE = 20
_MAX_CODE_POINTS = 160  # room for twenty family emoji, but not for towers of accents

# Joiners, variation selectors and tags stay: emoji and several scripts need them.
_UNWANTED = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060\ufeff]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800\s]")
_LATIN_TWINS = str.maketrans(
    "АВЕЅІЈКМНОРСТУХаеѕіјорсухһԁӀ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧοναι",  # Cyrillic, then Greek
    "ABESIJKMHOPCTYXaesijopcyxhdI" + "ABEZHIKMNOPTYXovai",
)
_SAME_STROKES = str.maketrans("I1|0’‘", "lllO''")


def clean_name(typed: str) -> str:
    """The name to keep, or "" when nothing visible was typed."""
    name = " ".join(_UNWANTED.sub("", " ".join(typed.split())).split())
    visible = len(_characters(name))
    if visible > MAX_VISIBLE:
        raise ValidationError(
            _("A name can have up to %(most)s characters, and this one has %(typed)s."),
            params={"most": MAX_VISIBLE, "typed": visible},
        )
    if len(name) > _MAX_CODE_POINTS:
        raise ValidationError(_("That name has more accents and marks than we can show."))
    return name if _INVISIBLE.sub("", name) else ""


def distinct(name: str, taken: Iterable[str]) -> str:
    """A name that can be told from the others: a second Sam is "Sam 2"."""
    looks = {look for other in taken for look in _looks_of(other)}
    candidates = chain([name], (_numbered(name, number) for number in count(2)))
    return next(each for each in candidates if looks.isdisjoint(_looks_of(each)))


def _numbered(name: str, number: int) -> str:
    stem = "".join(_characters(name)[: MAX_VISIBLE - len(f" {number}")]).rstrip()
    return f"{stem} {number}"


def _characters(name: str) -> list[str]:
    """As a reader counts them: a family emoji, or a letter with its accents, is one."""
    return regex.findall(r"\X", name)


@lru_cache(maxsize=2048)
def _looks_of(name: str) -> tuple[str, ...]:
    """Names that share one look alike. Strokes are compared with their case, or Lia were Ila."""
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name))
    latin = plain.translate(_LATIN_TWINS)
    return plain.casefold(), latin.casefold(), latin.translate(_SAME_STROKES)
