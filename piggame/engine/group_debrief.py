"""What a finished group game shows: its dice, its Holds, and how each round would have gone on."""

from collections import Counter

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


def face_counts(position: GroupPosition) -> dict[int, int]:
    rolled = Counter(face for each in position.rounds for face in each.rolls)
    return {face: rolled[face] for face in FACES}


def holding_points(position: GroupPosition) -> Counter[int]:
    """How many Holds the players chose to make at each total."""
    return Counter(
        each.points(seat)
        for each in position.rounds
        for seat in each.holds
        if seat not in each.swept
    )
