"""Numbers each seat, and keeps each room's games as they ended."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F

from piggame.engine import notation
from piggame.engine.rules import MAX_PLAYERS, Position, replay


def convert(apps: Apps, _editor: BaseDatabaseSchemaEditor) -> None:
    members = apps.get_model("rooms", "Member").objects
    members.update(number=F("id"))  # which is what a seat link's address and its token name
    members.filter(reaction="").update(reacted_at=None)
    rooms = apps.get_model("rooms", "Room").objects.filter(kind="seated").select_related("game")
    for room in rooms.iterator():
        seated = list(members.filter(room=room).order_by("id"))
        _give_colours(room, [member for member in seated if member.role == "player"])
        room.games_played = _keep_games(apps, room, seated)
        room.next_number = max((member.id for member in seated), default=0) + 1
        room.starter_number = room.starter_id
        room.save(update_fields=["games_played", "next_number", "starter_number"])


def _give_colours(room: Any, players: list[Any]) -> None:
    """Those that the board shows, or else the lobby."""
    shown = {} if room.in_lobby or not room.game else dict(enumerate(room.game.players))
    taken = {shown[member.player]["seat"] for member in players if member.player in shown}
    free = (colour for colour in range(MAX_PLAYERS) if colour not in taken)
    for member in players:
        member.colour = shown[member.player]["seat"] if member.player in shown else next(free)
        member.save(update_fields=["colour"])


def _keep_games(apps: Apps, room: Any, seated: list[Any]) -> int:
    """Only the latest is tied to members: their stored wins count the earlier ones already."""
    ids = set(room.earlier_games.values_list("game_id", flat=True))
    stored = apps.get_model("piggame", "Game").objects.filter(id__in=ids).order_by("moved_at")
    games = [(game.id, game) for game in stored]
    games = [*((pruned, None) for pruned in sorted(ids - dict(games).keys())), *games]
    if room.game and room.game.over:
        games.append((room.game_id, room.game))
    for number, (game_id, game) in enumerate(games, 1):
        finished = apps.get_model("rooms", "FinishedGame").objects.create(
            id=game_id,
            room=room,
            number=number,
            finished_at=game.moved_at if game else room.changed_at,
            played={
                "notation": game.notation if game else "",
                "target": game.target if game else room.target,
                "stand_in_moves": game.stand_in_moves if game else [],
            },
        )
        if game:
            by_place = {each.player: each.id for each in seated if game_id == room.game_id}
            _keep_players(finished, game, by_place)
    return len(games)


def _keep_players(finished: Any, game: Any, members: dict[int, int]) -> None:
    end = replay(Position.opening(len(game.players), game.target), notation.parse(game.notation))
    for place, player in enumerate(game.players):
        finished.players.create(
            member=members.get(place),
            browser=player["browser"],
            computer=player["computer"],
            name=player["name"],
            alias=player["seat"] if player.get("pet") is None else player["pet"],
            won=place == end.winner and not end.won_by_forfeit,
        )


class Migration(migrations.Migration):
    dependencies = [("piggame", "0005_receipts"), ("rooms", "0005_members_and_finished_games")]

    operations = [migrations.RunPython(convert)]
