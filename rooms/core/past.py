"""A room's finished games. Every podium, tally, debrief and spreadsheet starts from these."""

from collections.abc import Callable

from django.db.models import Count, Q, QuerySet
from msgspec.structs import asdict

from piggame.models import Game, rows
from rooms.core.state import Finished, FinisherState
from rooms.models import FinishedGame, Finisher


def add(code: str, finished: Finished) -> None:
    columns = asdict(finished)
    players = columns.pop("players")
    rows.insert(FinishedGame(room_id=code, **columns))
    rows.insert(*(Finisher(game_id=finished.id, **asdict(each)) for each in players))


def games(code: str) -> list[Finished]:
    """The first first."""
    return _games(list(FinishedGame.objects.filter(room=code).order_by("number")))


def game(code: str, number: int) -> Finished | None:
    return next(iter(_games(rows.find(FinishedGame, "room_id", [code], number=number))), None)


def wins(code: str) -> dict[int, int]:
    winners = _players_in(code).filter(won=True, member__isnull=False).order_by()
    return dict(winners.values_list("member").annotate(Count("id")))


def erase_name(code: str, whose: Q, alias: int, *, forgets_browser: bool = False) -> None:
    """Gives those players a generated name in all the room's finished games. The scores stay."""
    named = _players_in(code).filter(whose)
    changes: dict[str, object] = {"browser": ""} if forgets_browser else {}
    _in_stored_games(named, lambda player: player | {"name": "", "pet": alias} | changes)
    named.update(name="", alias=alias, **changes)


def _in_stored_games(
    named: QuerySet[Finisher], edit: Callable[[dict[str, object]], dict[str, object]]
) -> None:
    """A seated room's game has a row of its own too, until that is pruned."""
    chosen = set(named.values_list("id", flat=True))
    for stored in Game.objects.filter(id__in=named.values("game")):
        ids = Finisher.objects.filter(game=stored.id).values_list("id", flat=True)
        pairs = zip(stored.players, ids, strict=True)
        stored.players = [edit(player) if row in chosen else player for player, row in pairs]
        stored.save(update_fields=["players"])


def _players_in(code: str) -> QuerySet[Finisher]:
    return Finisher.objects.filter(game__room=code)


def _games(found: list[FinishedGame]) -> list[Finished]:
    players: dict[str, list[FinisherState]] = {each.id: [] for each in found}
    for row in rows.find(Finisher, "game_id", players):
        fields = (getattr(row, name) for name in FinisherState.__struct_fields__)
        players[row.game_id].append(FinisherState(*fields))
    return [Finished(g.id, g.number, g.finished_at, g.played, tuple(players[g.id])) for g in found]
