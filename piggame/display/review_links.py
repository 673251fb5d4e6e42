"""A review's address carries the whole game, so that it outlives the stored one."""

from collections.abc import Collection, Sequence
from urllib.parse import urlencode

from django.urls import reverse


def review_url(
    notation: str, target: int, players: int, names: Sequence[str], stand_in_moves: Collection[int]
) -> str:
    fields = {
        "game": notation,
        "target": target,
        "players": players,
        "name": names[:players] if any(names) else [],
        "stand_in": ",".join(map(str, sorted(stand_in_moves))),
    }
    given = {name: value for name, value in fields.items() if value}
    return f"{reverse('guide:review')}?{urlencode(given, doseq=True, safe=',')}"
