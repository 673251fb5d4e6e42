"""Makes a class's host and players members of its room, and keeps a game that has ended."""

import secrets
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from rooms.core.names import digest_of

_ALIASES = 48


def convert(apps: Apps, _editor: BaseDatabaseSchemaEditor) -> None:
    for group in apps.get_model("group", "Group").objects.select_related("room").iterator():
        room, pupils = group.room, list(group.members.order_by("seat"))
        members = apps.get_model("rooms", "Member").objects
        members.create(room=room, number=-1, browser=group.host, role="standing", is_host=True)
        for pupil in pupils:
            known_as = _removed(pupil, pupils) if pupil.removed else _identity(pupil)
            members.create(room=room, number=pupil.seat, **known_as)
        played = {seat for each in group.rounds for seat in each["players"]}
        players = [pupil for pupil in pupils if pupil.seat in played and not pupil.removed]
        if players and _is_over(group):
            _keep_game(apps, group, players)
            room.games_played = 1
        room.in_lobby, room.next_number = group.in_lobby, group.seats_given
        room.save(update_fields=["games_played", "in_lobby", "next_number"])


def _identity(pupil: Any) -> dict[str, object]:
    return {"browser": pupil.browser, "name": pupil.name, "alias": pupil.alias or 0}


def _removed(pupil: Any, pupils: list[Any]) -> dict[str, object]:
    """A name that the host removed is not shown again."""
    taken = {each.alias for each in pupils}
    if pupil.alias is None:
        pupil.alias = next((alias for alias in range(_ALIASES) if alias not in taken), 0)
    barred = digest_of(pupil.name) if pupil.name else ""
    return _identity(pupil) | {"role": "removed", "name": "", "barred_name": barred}


def _is_over(group: Any) -> bool:
    last = group.rounds[-1]
    has_ended = 1 in last["rolls"] or len(last["holds"]) == len(last["players"])
    return bool(group.stopped or (has_ended and len(group.rounds) == group.length))


def _keep_game(apps: Apps, group: Any, players: list[Any]) -> None:
    position = {"length": group.length, "rounds": group.rounds, "stopped": group.stopped}
    finished = apps.get_model("rooms", "FinishedGame").objects.create(
        id=secrets.token_hex(8) if group.in_lobby else group.game,
        room=group.room,
        number=1,
        finished_at=group.room.changed_at,
        played={"secret": group.secret, "position": position},
    )
    scores = [
        sum(sum(each["rolls"][: each["holds"].get(str(pupil.seat), 0)]) for each in group.rounds)
        for pupil in players
    ]
    for pupil, score in zip(players, scores, strict=True):
        finished.players.create(member=pupil.seat, won=score == max(scores), **_identity(pupil))


class Migration(migrations.Migration):
    dependencies = [("group", "0001_initial"), ("rooms", "0007_one_member_per_number")]

    operations = [migrations.RunPython(convert)]
