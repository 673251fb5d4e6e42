"""Many turns of "hold at N", played out, to set beside the exact odds.

>>> [banked(run, holds_at=10) for run in ([6, 5, 2], [4, 3], [5, 4, 1], [])]
[11, 0, 0, 0]
>>> runs(seed=7, count=10) == runs(seed=7, count=1000)[:10]
True
"""

import hashlib
from collections.abc import Sequence

from piggame.engine.rules import BUST_FACE, FACES

# Dice are made as bytes, all at once: ten thousand turns must not keep anyone's move waiting.
_FACE_OF_BYTE = bytes(FACES[byte % len(FACES)] for byte in range(256))
_UNFAIR_BYTES = bytes(range(256 - 256 % len(FACES), 256))
_BYTES_PER_BATCH = 4096


def runs(seed: int, count: int) -> list[bytes]:
    """For each turn, the faces that come before its 1. So every rule meets the same dice."""
    batches: list[bytes] = []
    busts = 0
    while busts < count:
        noise = hashlib.shake_128(f"{seed}:{len(batches)}".encode()).digest(_BYTES_PER_BATCH)
        batches.append(noise.translate(_FACE_OF_BYTE, _UNFAIR_BYTES))
        busts += batches[-1].count(BUST_FACE)
    return b"".join(batches).split(bytes([BUST_FACE]))[:count]


def banked(run: Sequence[int], holds_at: int) -> int:
    """What "hold at N" banks. A run may end with its 1, or stop short of it."""
    turn_total = 0
    for face in run:
        if face == BUST_FACE:
            break
        turn_total += face
        if turn_total >= holds_at:
            return turn_total
    return 0


def rolled(run: Sequence[int], holds_at: int) -> tuple[int, ...]:
    """The faces that the player sees: up to the hold, or else up to the 1.

    >>> rolled([6, 5, 2], holds_at=10), rolled([4, 3], holds_at=10)
    ((6, 5), (4, 3, 1))
    """
    for rolls in range(1, len(run) + 1):
        if banked(run[:rolls], holds_at):
            return tuple(run[:rolls])
    return (*run, BUST_FACE)
