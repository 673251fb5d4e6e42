"""Room codes that can be read aloud, and typed back however they come out."""

import re
import secrets
import unicodedata

from django.utils.crypto import salted_hmac

# Crockford's base 32 has no I, L, O or U. We also leave out both of 2/Z, 5/S and 8/B.
ALPHABET = "0134679ACDEFGHJKMNPQRTVWXY"
LENGTH = 9  # 26 ** 9 is over 42 bits
EXAMPLE = "K7M-4PX-9QA"
_GROUP = 3
_MISREAD = str.maketrans("OILU", "011V")
_IN_LINK = re.compile(r"/[RG]/([^/?#&]+?)(?:[/?#&]|\s|$)")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def code_for(*request: object) -> str:
    """A code that nobody can guess, and that is the same whenever the same request is repeated."""
    digest = salted_hmac("rooms.codes", repr(request), algorithm="sha256").digest()
    number, base = int.from_bytes(digest), len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(LENGTH))


def grouped(code: str) -> str:
    return "-".join(code[start : start + _GROUP] for start in range(0, LENGTH, _GROUP))


def read_code(typed: str) -> str | None:
    """The code in what someone typed or pasted, which may be a whole link."""
    text = unicodedata.normalize("NFKC", typed).upper()
    if link := _IN_LINK.search(text):
        text = link[1]
    kept = (str(unicodedata.decimal(each, each)) for each in text if each.isalnum())
    code = "".join(kept).translate(_MISREAD)
    return code if len(code) == LENGTH and code.isascii() else None
