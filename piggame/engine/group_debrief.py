"""What a finished group game shows: how each round would have gone on, and what a rule scores.

>>> runs = [(6, 6, 5, 4, 1), (3, 1), (5, 5, 1)]
>>> [sum(points_holding_at(n, run) for run in runs) for n in (10, 20)]
[22, 21]
"""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from piggame.engine import group
from piggame.engine.group import GroupPosition
from piggame.engine.rules import BUST_FACE, FACES


def whole_run(secret: str, round_number: int) -> tuple[int, ...]:
    """A round's dice up to its 1, whether or not anyone stayed in to see them."""
    faces: list[int] = []
    while BUST_FACE not in faces:
        faces.append(group.face(secret, round_number, len(faces) + 1))
    return tuple(faces)


def whole_runs(secret: str, position: GroupPosition) -> list[tuple[int, ...]]:
    return [whole_run(secret, number) for number, _ in enumerate(position.rounds, 1)]


def dice_match(secret: str, position: GroupPosition) -> bool:
    pairs = zip(position.rounds, whole_runs(secret, position), strict=True)
    return all(played.rolls == run[: len(played.rolls)] for played, run in pairs)


def points_holding_at(holds_at: int, run: Sequence[int]) -> int:
    """What "hold at N" banks in a round whose dice, the last of them a 1, are `run`."""
    return next((total for total in accumulate(run[:-1]) if total >= holds_at), 0)


def face_counts(position: GroupPosition) -> dict[int, int]:
    rolled = Counter(face for each in position.rounds for face in each.rolls)
    return {face: rolled[face] for face in FACES}


def holding_points(position: GroupPosition) -> Counter[int]:
    """How many Holds were made at each total."""
    return Counter(each.points(seat) for each in position.rounds for seat in each.holds)
