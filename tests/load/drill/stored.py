"""What the database holds, read without going through the site."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Query = Callable[[str], list[Any]]


@dataclass(frozen=True)
class StoredGame:
    notation: str
    secret: str
    over: bool
    browsers: tuple[str, ...]


def games(query: Query) -> dict[str, StoredGame]:
    rows = query('SELECT id, notation, secret, "over", CAST(players AS text) FROM piggame_game')
    return {
        game: StoredGame(
            notation, secret, bool(over), tuple(each["browser"] for each in json.loads(players))
        )
        for game, notation, secret, over, players in rows
    }


def results(query: Query) -> Counter[str]:
    """How many finished games are on each browser's record."""
    return Counter(browser for (browser,) in query("SELECT browser FROM piggame_result"))


def revisions(query: Query) -> dict[str, int]:
    """By the room's path."""
    rows = query("SELECT code, revision FROM rooms_room")
    return {f"/r/{code}/": revision for code, revision in rows}
