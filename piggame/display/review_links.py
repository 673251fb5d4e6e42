"""A review's address carries the whole game, so that it outlives the stored one.

It holds facts alone. A computer's name, or a default one, is worded for whoever opens it.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from urllib.parse import urlencode

from django.urls import reverse

from piggame.game.state import GameState, Player


@lru_cache(maxsize=256)  # an ending, and the lobby after it, are drawn many times
def review_url_of(game: GameState) -> str:
    target = game.position.target
    return review_url_for(game.players, game.notation, target, game.stand_in_moves, game.id)


def review_url_for(
    players: Sequence[Player],
    notation: str,
    target: int,
    stand_in_moves: Collection[int],
    game_id: str,
) -> str:
    """The address of a game that was played on the site. `players` are in playing order."""
    is_against_computer = any(each.computer for each in players)  # its one person has no name
    return review_url(
        notation,
        target,
        len(players),
        [each.name for each in players],
        stand_in_moves,
        game_id=game_id,
        computers=[each.computer for each in players],
        seats=[each.seat for each in players],
        pigs=[] if is_against_computer else [_default_name_number(each) for each in players],
    )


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
    pigs: Sequence[int | None] = (),
) -> str:
    """The sequences are in playing order, with "" or None for a player to whom one does not apply.

    `computers` are opponents' keys, and `pigs` are the numbers of default names.
    """
    named_by_key = {player for player, key in enumerate(computers) if key}
    names = ["" if player in named_by_key else name for player, name in enumerate(names[:players])]
    fields = {
        "game": notation,
        "target": target,
        "players": players,
        "name": names if any(names) else [],
        "computers": _listed(computers),
        "pigs": _listed(["" if each is None else str(each) for each in pigs]),
        "seats": "" if list(seats) == list(range(len(seats))) else ",".join(map(str, seats)),
        "stand_in": ",".join(map(str, sorted(stand_in_moves))),
        "id": game_id,
        "end": 1,  # never read: it takes the punctuation that people put after a link
    }
    given = {name: value for name, value in fields.items() if value}
    return f"{reverse('guide:review')}?{urlencode(given, doseq=True, safe=',')}"


def _default_name_number(player: Player) -> int | None:
    return None if player.name else player.alias


def _listed(values: Sequence[str]) -> str:
    return ",".join(values) if any(values) else ""
