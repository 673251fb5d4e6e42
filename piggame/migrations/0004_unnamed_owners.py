"""The owner of a game against the computer was stored as a player named "You"."""

from functools import partial

from django.apps.registry import Apps
from django.db import migrations


def name_owners(name: str, apps: Apps, _schema_editor: object) -> None:
    games = apps.get_model("piggame", "Game").objects
    for game_id, players in games.filter(mode="computer").values_list("id", "players"):
        renamed = [each if each["computer"] else each | {"name": name} for each in players]
        games.filter(id=game_id).update(players=renamed)


class Migration(migrations.Migration):
    dependencies = [
        ("piggame", "0003_own_die_and_hints"),
    ]

    operations = [
        migrations.RunPython(partial(name_owners, ""), partial(name_owners, "You")),
    ]
