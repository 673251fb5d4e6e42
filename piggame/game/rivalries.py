"""A browser's running score against each opponent."""

import hashlib
import unicodedata
from collections.abc import Iterable
from typing import Any

import msgspec
from django.db.models import QuerySet

from piggame.engine.head_to_head import HeadToHead
from piggame.engine.series import without_luck
from piggame.game.state import Player
from piggame.models import Result, Rivalry, rows


def of(browser: str) -> QuerySet[Rivalry]:
    """The most recently played first."""
    return Rivalry.objects.filter(browser=browser).order_by("-played_at")


def score_of(rivalry: Rivalry) -> HeadToHead:
    return msgspec.convert(rivalry.score, HeadToHead)


def players_of(rivalry: Rivalry) -> tuple[Player, ...]:
    return msgspec.convert(rivalry.players, tuple[Player, ...])


def locked(browser: str, opponent: str = "", friend: str = "", pair: str = "") -> Rivalry:
    """Made if it is new. Needs a transaction."""
    against: dict[str, Any] = {"opponent": opponent, "friend": friend, "pair": pair}
    if found := rows.find(Rivalry, "browser", [browser], lock=True, **against):
        return found[0]
    return Rivalry.objects.select_for_update().get_or_create(browser=browser, **against)[0]


def on_shared_device(browser: str, players: tuple[Player, ...]) -> tuple[Rivalry, int]:
    """Two names' rivalry, and the side that it is told from: whoever was named first, at first."""
    known_as = [_known_as(each) for each in players]
    digest = hashlib.sha256("\n".join(sorted(known_as)).encode()).hexdigest()[:32]
    rivalry = locked(browser, pair=digest)
    first = players_of(rivalry)[0] if rivalry.players else min(players, key=lambda p: p.seat)
    return rivalry, known_as.index(_known_as(first))


def count(rivalry: Rivalry, results: Iterable[Result]) -> None:
    """Adds results, oldest first."""
    score = score_of(rivalry)
    for result in results:
        worth = None
        if result.cost is not None and result.their_cost is not None:
            worth = without_luck(result.cost, result.their_cost)
        left_out = result.assisted or bool(result.stand_in_moves)
        score = score.after(won=result.won, worth=worth, left_out=left_out)
        rivalry.played_at = result.finished_at
        if result.side is not None and (rivalry.friend or rivalry.pair):
            rivalry.players = [result.players[result.side], result.players[1 - result.side]]
    rivalry.score = msgspec.to_builtins(score)
    changes = {name: getattr(rivalry, name) for name in ("players", "score", "played_at")}
    rows.update(Rivalry, {"id": rivalry.id}, **changes)


def recount(rivalry: Rivalry) -> None:
    """After one of its results has gone."""
    if results := list(rivalry.results.order_by("id")):
        rivalry.score = {}
        count(rivalry, results)
    else:
        rivalry.delete()


def forget(browser: str) -> None:
    """Its own go. Its friends keep theirs, with neither its name nor its id."""
    Rivalry.objects.filter(browser=browser).delete()
    for theirs in Rivalry.objects.select_for_update().filter(friend=browser):
        own, forgotten = theirs.players
        theirs.players = [own, forgotten | {"name": ""}]
        theirs.friend = f"forgotten {theirs.id}"
        theirs.save(update_fields=["players", "friend"])


def _known_as(player: Player) -> str:
    """A name in any case. Someone who typed none is known by their seat, as their pig is."""
    return unicodedata.normalize("NFC", player.name).casefold() or f"\t{player.seat}"
