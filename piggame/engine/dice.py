"""Dice that are fixed by a game's secret before anyone chooses, and can be checked afterwards.

>>> [face("00" * 32, number) for number in range(1, 9)]
[3, 4, 4, 1, 1, 5, 3, 4]
"""

import hashlib
import hmac
import secrets
from itertools import count

# The largest multiple of six that a byte can reach. Using 252 to 255 would favour 1 to 4.
_FAIR_BYTES = 252


def new_secret() -> str:
    """32 random bytes, in hex."""
    return secrets.token_hex(32)


def fingerprint(secret: str) -> str:
    """SHA-256 of the secret's bytes: safe to show while the game runs."""
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def face(secret: str, number: int) -> int:
    """The game's n-th die, counting from 1: the first fair byte of HMAC(secret, "n:0")."""
    key = bytes.fromhex(secret)
    digests = (hmac.digest(key, f"{number}:{attempt}".encode(), "sha256") for attempt in count())
    return next(byte % 6 + 1 for digest in digests for byte in digest if byte < _FAIR_BYTES)
