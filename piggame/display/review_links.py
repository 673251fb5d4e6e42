"""A review's address carries the whole game, so that it outlives the stored one."""

from collections.abc import Collection, Sequence
from urllib.parse import urlencode

from django.urls import reverse


def review_url(
    notation: str,
    target: int,
    players: int,
    names: Sequence[str],
    stand_in_moves: Collection[int] = (),
    *,
    game_id: str = "",
    computers: Sequence[str] = (),
    seats: Sequence[int] = (),
    typed: bool = False,
) -> str:
    """`names`, `computers` (opponents' keys) and `seats` are in playing order, with "" for none.

    A computer's name is left out, since each reader gets it in their own language.
    """
    named_by_key = {player for player, key in enumerate(computers) if key}
    names = ["" if player in named_by_key else name for player, name in enumerate(names[:players])]
    fields = {
        "game": notation,
        "target": target,
        "players": players,
        "name": names if any(names) else [],
        "computers": ",".join(computers) if any(computers) else "",
        "seats": "" if list(seats) == list(range(len(seats))) else ",".join(map(str, seats)),
        "stand_in": ",".join(map(str, sorted(stand_in_moves))),
        "id": game_id,
        "typed": int(typed),
        "end": 1,  # never read: it takes the punctuation that people put after a link
    }
    given = {name: value for name, value in fields.items() if value}
    return f"{reverse('guide:review')}?{urlencode(given, doseq=True, safe=',')}"
